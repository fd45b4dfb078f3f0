"""Solve, check and deal arithmetic puzzles such as Countdown and the 24 game, exactly.

Keywords are the long options of the getting100 program, with _ for -: game="24", use_all=True,
time_limit=2. A bad puzzle or rule is a ValueError, an unknown keyword a TypeError, and a limit that is
reached is GaveUp. Every call is safe from many threads and after fork.
"""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, SupportsIndex, TypeAlias

from . import _core
from ._core import GaveUp, __version__

__all__ = ["GaveUp", "Reward", "Verdict", "__version__", "check", "generate", "solve"]

Numbers: TypeAlias = Iterable[SupportsIndex | str]
Target: TypeAlias = SupportsIndex | str | Fraction | float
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

    def __bool__(self) -> bool:
        return self.right


def solve(numbers: Numbers, target: Target, **rules: object) -> str | None:
    """Return the best expression that makes the target from the numbers, or None if there is none."""
    return _core.Rules(rules, with_check=False).solve(numbers, target)


def check(numbers: Numbers, target: Target, answer: str | None, **rules: object) -> Verdict:
    """Judge an answer: an expression, steps, a claim of no solution, or a reply that holds one.

    No answer raises anything, but for GaveUp where the search behind a claim reaches a limit.
    """
    return Verdict(*_core.Rules(rules, with_check=True).check(numbers, target, answer))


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
    return _core.generate(count, options, files, [item for item in unwanted if isinstance(item, Mapping)])


class Reward:
    """A reward function for training: 1.0 for a right answer, and 0.0 for any other.

    Call it as TRL does, or give its method compute_score to verl. A claim of no solution scores 0.0 where
    its search passes time_limit, which is one second by default.
    """

    def __init__(self, **rules: object) -> None:
        self.__name__ = "getting100"  # TRL's label for it in the logs
        self._keywords = {"time_limit": 1, **rules}
        self._rules = _core.Rules(self._keywords, with_check=True)

    def __call__(
        self,
        completions: Iterable[Completion],
        nums: Iterable[Numbers] | None = None,
        target: Iterable[Target] | None = None,
        *,
        numbers: Iterable[Numbers] | None = None,
        **other_columns: object,
    ) -> list[float]:
        """Score each completion against the numbers and the target in the same place of their columns."""
        hands = numbers if nums is None else nums
        if hands is None or target is None or isinstance(completions, str) or isinstance(target, str):
            raise TypeError("expected completions, nums (or numbers) and target, each as a list")
        answers = [each if isinstance(each, str) else _text_of(each) for each in completions]
        return self._rules.scores(tuple(hands), tuple(target), answers)

    def compute_score(
        self,
        data_source: object,
        solution_str: str | None,
        ground_truth: Mapping[str, Any],
        extra_info: object = None,
        **other_arguments: object,
    ) -> float:
        """Score one reply against the numbers (or nums) and the target of ground_truth."""
        numbers = ground_truth["nums" if "nums" in ground_truth else "numbers"]
        return self._rules.scores((numbers,), (ground_truth["target"],), (solution_str,))[0]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_rules"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._rules = _core.Rules(self._keywords, with_check=True)


def _text_of(completion: object) -> object:
    """The content of the last message, which may itself be a list of parts."""
    if isinstance(completion, Iterable) and not isinstance(completion, Mapping | bytes):
        completion = [None, *completion][-1]
    content = completion.get("content") if isinstance(completion, Mapping) else completion
    if not isinstance(content, list):
        return content
    texts = (part.get("text") for part in content if isinstance(part, Mapping))
    return "".join(text for text in texts if isinstance(text, str))
