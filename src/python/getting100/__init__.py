"""Solve, check and deal arithmetic puzzles such as Countdown, the 24 game and cryptarithms, exactly.

Keywords are the long options of the getting100 program, with _ for -: game="24", use_all=True,
time_limit=2. A bad puzzle or rule is a ValueError, an unknown keyword a TypeError, and a limit that is
reached is GaveUp. Every call is safe from many threads and after fork.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, SupportsIndex, TypeAlias

from . import _core
from ._core import GaveUp, __version__

__all__ = [
    "GaveUp",
    "Reward",
    "Verdict",
    "__version__",
    "check",
    "check_filling",
    "fill",
    "generate",
    "solve",
]

Number: TypeAlias = SupportsIndex | str | Fraction | float
Numbers: TypeAlias = Iterable[Number]
Target: TypeAlias = Number
Completion: TypeAlias = str | Iterable[Mapping[str, Any]] | None
File: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What check says of an answer. It is true exactly when the answer is right."""

    right: bool
    verdict: str
    """unreadable, numbers, operators, steps, value, solvable or right."""
    reason: str | None
    """Why the answer is wrong, or None."""
    value: Fraction | None = None
    """What it makes, if that is rational and its numbers, operators and steps obey the rules."""

    def __bool__(self) -> bool:
        return self.right


def solve(numbers: Numbers, target: Target, **rules: object) -> str | None:
    """Return the best expression that makes the target from the numbers, or None if there is none.

    The target may be "max" or "min". With nearest=True, it is the best for the nearest value that has one.
    """
    return _core.Rules(rules, hands=True).solve(numbers, target)


def check(numbers: Numbers, target: Target, answer: str | None, **rules: object) -> Verdict:
    """Judge an answer: an expression, steps, a claim of no solution, or a reply that holds one.

    No answer raises anything, but for GaveUp where the verdict needs a search, and that reaches a limit.
    """
    return Verdict(*_core.Rules(rules, hands=True, with_check=True).check((numbers, target), answer))


def fill(template: str, **rules: object) -> Iterator[str]:
    """Iterate over the solutions of a template such as "SEND + MORE = MONEY", as they are found."""
    return _core.Rules(rules, templates=True).fill(template)


def check_filling(template: str, answer: str | None, **rules: object) -> Verdict:
    """As check, for a template. The answer may also be an assignment such as "S=9, E=5"."""
    return Verdict(*_core.Rules(rules, templates=True, with_check=True).check((template,), answer))


def generate(
    count: SupportsIndex,
    *,
    exclude: File | Iterable[File | Mapping[str, Any]] | None = None,
    **options: object,
) -> list[dict[str, Any]]:
    """Deal count different solvable puzzles, or all of them where there are fewer.

    Each has numbers, target, expression and difficulty; under game="blanks", template and expression.
    With seed=N they are the program's for that seed. exclude is a file of puzzles to keep out, or any
    number of files and of puzzles as this function returns them.
    """
    unwanted = [exclude] if isinstance(exclude, str | os.PathLike) else list(exclude or ())
    files = [os.fsencode(item) for item in unwanted if not isinstance(item, Mapping)]
    puzzles = [_puzzle_in(item) for item in unwanted if isinstance(item, Mapping)]
    return _core.generate(count, options, files, puzzles)


class Reward:
    """A reward function for training: 1.0 for a right answer, and 0.0 for any other.

    Call it as TRL does, or give its method compute_score to verl. Each rule applies to the puzzles that
    have it, hands or templates. time_limit, for an answer that needs a search, is one second by default.
    """

    def __init__(self, **rules: object) -> None:
        self.__name__ = "getting100"  # TRL's label for it in the logs
        self._keywords = {"time_limit": 1, **rules}
        self._rules = _rules_for_rewards(self._keywords)

    def __call__(
        self,
        completions: Iterable[Completion],
        nums: Iterable[Numbers | None] | None = None,
        target: Iterable[Target | None] | None = None,
        *,
        numbers: Iterable[Numbers | None] | None = None,
        template: Iterable[str | None] | None = None,
        **other_columns: object,
    ) -> list[float | None]:
        """Score each completion against the puzzle in the same place of the columns.

        A row without a puzzle scores None, and so does one whose search gives up.
        """
        columns = [nums, numbers, target, template]
        has_hands = target is not None and (nums is not None or numbers is not None)
        if not (has_hands or template is not None) or any(
            isinstance(c, str) for c in [completions, *columns]
        ):
            raise TypeError(
                "expected completions, and nums (or numbers) and target or template, each as a list"
            )
        answers = tuple([each if isinstance(each, str) else _text_of(each) for each in completions])
        cells = [(None,) * len(answers) if column is None else tuple(column) for column in columns]
        if any(len(column) != len(answers) for column in cells):
            raise ValueError("expected as many rows in each column as completions")
        hands = tuple([other if hand is None else hand for hand, other in zip(*cells[:2], strict=True)])
        return self._rules.scores(answers, hands, *cells[2:])

    def compute_score(
        self,
        data_source: object,
        solution_str: str | None,
        ground_truth: Mapping[str, Any] | str,
        extra_info: object = None,
        **other_arguments: object,
    ) -> float:
        """Score one reply against ground_truth: numbers (or nums) and a target, or a template.

        Of the other arguments, those that name a rule apply. A search that gives up scores 0.0.
        """
        rules = self._rules
        if names := other_arguments and _REWARD_KEYWORDS.intersection(other_arguments):
            rules = _rules_for_rewards(self._keywords | {name: other_arguments[name] for name in names})
        puzzle = _puzzle_in(json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth)
        return rules.score(puzzle, solution_str)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_rules"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._rules = _rules_for_rewards(self._keywords)


_REWARD_KEYWORDS = frozenset(_core.REWARD_KEYWORDS)


def _rules_for_rewards(keywords: Mapping[str, object]) -> _core.Rules:
    return _core.Rules(keywords, hands=True, templates=True, with_check=True)


def _puzzle_in(record: Mapping[str, Any]) -> tuple[object, ...]:
    """(numbers, target) or (template,)."""
    hand = record.get("nums")
    if hand is None:
        hand = record.get("numbers")
    if hand is not None and record.get("target") is not None:
        return (hand, record["target"])
    if record.get("template") is not None:
        return (record["template"],)
    raise ValueError(f"expected numbers (or nums) and a target, or a template, in {record!r:.80}")


def _text_of(completion: object) -> object:
    """The content of the assistant's last message, which may itself be a list of parts."""
    if isinstance(completion, Mapping | bytes) or not isinstance(completion, Iterable):
        completion = [completion]
    content = None
    for message in completion:
        if not isinstance(message, Mapping):
            content = message
        elif message.get("role", "assistant") == "assistant":
            content = message.get("content")
    if not isinstance(content, list):
        return content
    texts = (part.get("text") for part in content if isinstance(part, Mapping))
    return "".join(text for text in texts if isinstance(text, str))
