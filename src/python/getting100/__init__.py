"""Solve, count, rate, check and deal arithmetic puzzles, exactly.

    solve([50, 2, 8], 17)                       numbers in any order, as in Countdown
    solve("123456789", 100, operators="+--")    digits in order
    fill("SEND + MORE = MONEY")                 a template

Keywords are the long options of the getting100 program, with _ for -: game="24", use_all=True,
time_limit=2. A bad puzzle or rule is a ValueError, an unknown keyword a TypeError, and a limit that is
reached is GaveUp. Every call is safe from many threads and after fork.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, SupportsIndex, overload

from . import _core
from ._core import GaveUp, __version__
from ._reward import Reward
from ._values import Cells, Completion, DataFrame, File, Number, Numbers, Row, Target, lasting, puzzle_in

__all__ = [
    "Completion",
    "File",
    "GaveUp",
    "Number",
    "Numbers",
    "Reward",
    "Target",
    "Verdict",
    "__version__",
    "check",
    "check_filling",
    "count",
    "fill",
    "generate",
    "rate",
    "solutions",
    "solve",
]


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


@overload
def solve(numbers: Numbers, target: range, **rules: object) -> dict[int, str | None]: ...
@overload
def solve(numbers: Numbers, target: Target, **rules: object) -> str | None: ...
def solve(numbers: Numbers, target: Target | range, **rules: object) -> object:
    """Return the best expression that makes the target from the numbers, or None if there is none.

    With operators="+--", the numbers are digits that stay in order. The target may be "max" or "min", and a
    range gives a dict by target. With nearest=True, the expression makes the nearest value that has one.
    """
    return _ask(_rules_for_numbers(rules).solve, numbers, target)


def solutions(numbers: Numbers, target: Target, **rules: object) -> Iterator[str]:
    """Iterate over the expression of every solution, as they are found."""
    return _rules_for_numbers(rules).solutions((numbers, target))


@overload
def count(numbers: Numbers, target: range, **rules: object) -> dict[int, int]: ...
@overload
def count(numbers: Numbers, target: Target, **rules: object) -> int: ...
@overload
def count(numbers: str, target: None = None, **rules: object) -> int: ...
@overload
def count(*, template: str, target: None = None, **rules: object) -> int: ...
def count(numbers: Any = None, target: Any = None, *, template: Any = None, **rules: object) -> object:
    """Return how many solutions the numbers have for the target, or how many a template has.

    A range as the target gives a dict by target.
    """
    if template is not None:
        if numbers is not None or target is not None:
            raise TypeError("expected a template, or numbers and a target, but not both")
        return _rules_for_templates(rules).count((template,))
    if target is None and isinstance(numbers, str) and rules.get("operators") is None:
        return _rules_for_templates(rules).count((numbers,))
    return _ask(_rules_for_numbers(rules).count, numbers, target)


@overload
def rate(numbers: Numbers, target: range, **rules: object) -> dict[int, float | None]: ...
@overload
def rate(numbers: Numbers, target: Target, **rules: object) -> float | None: ...
def rate(numbers: Numbers, target: Target | range, **rules: object) -> object:
    """Return how hard people find the puzzle, from 0 up, or None if it has no solution.

    A range as the target gives a dict by target.
    """
    return _ask(_rules_for_numbers(rules).rate, numbers, target)


def check(numbers: Numbers, target: Target, answer: str | None, **rules: object) -> Verdict:
    """Judge an answer: an expression, steps, a claim of no solution, or a reply that holds one.

    No answer raises anything, but for GaveUp where the verdict needs a search, and that reaches a limit.
    """
    return Verdict(*_rules_for_numbers(rules, with_check=True).check((numbers, target), answer))


def fill(template: str, **rules: object) -> Iterator[str]:
    """Iterate over the solutions of a template such as "SEND + MORE = MONEY", as they are found."""
    return _rules_for_templates(rules).solutions((template,))


def check_filling(template: str, answer: str | None, **rules: object) -> Verdict:
    """As check, for a template. The answer may also be an assignment such as "S=9, E=5"."""
    return Verdict(*_rules_for_templates(rules, with_check=True).check((template,), answer))


def generate(
    count: SupportsIndex,
    *,
    exclude: File | Row | DataFrame | Iterable[File | Row | DataFrame] | None = None,
    **options: object,
) -> list[dict[str, Any]]:
    """Deal count different solvable puzzles, or all of them where there are fewer.

    Each has numbers, target, expression and difficulty; under game="blanks", template and expression.
    With seed=N they are the program's for that seed. exclude holds puzzles to keep out: a file, a dict
    such as this function returns, a DataFrame with such columns, or a list of any of these.
    """
    files: list[bytes] = []
    rows: list[Cells] = []
    if exclude is not None:
        _collect_exclusions(exclude, files, rows)
    return _core.generate(count, options, files, rows)


def _rules_for_numbers(keywords: Mapping[str, object], with_check: bool = False) -> _core.Rules:
    return _core.Rules(keywords, True, False, with_check)


def _rules_for_templates(keywords: Mapping[str, object], with_check: bool = False) -> _core.Rules:
    return _core.Rules(keywords, False, True, with_check)


def _ask(question: Callable[[Cells], Any], numbers: object, target: object) -> object:
    """Ask a question. A range takes one search, unless it is empty or has a step."""
    if isinstance(target, range) and (target.step != 1 or not target):
        hand = lasting(numbers)
        return {each: question((hand, each)) for each in target}
    return question((numbers, target))


def _collect_exclusions(exclude: Any, files: list[bytes], rows: list[Cells]) -> None:
    if isinstance(exclude, str | bytes | os.PathLike):
        files.append(os.fsencode(exclude))
    elif isinstance(exclude, Mapping):
        rows.append(puzzle_in(exclude))
    elif hasattr(exclude, "columns"):
        names = list(exclude.columns)
        for cells in zip(*(exclude[name] for name in names), strict=True):
            rows.append(puzzle_in(dict(zip(names, cells, strict=True))))
    elif hasattr(exclude, "keys") and not {"nums", "numbers", "template"}.isdisjoint(exclude.keys()):
        rows.append(puzzle_in(dict(exclude)))  # one row of a DataFrame
    elif isinstance(exclude, Iterable):
        for item in exclude:
            _collect_exclusions(item, files, rows)
    else:
        raise TypeError(
            f"exclude has {exclude!r:.80}: expected a file, a dict, a DataFrame or a list of them"
        )
