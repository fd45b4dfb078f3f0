from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

Cells: TypeAlias = tuple[object, ...]

__version__: str
REWARD_KEYWORDS: list[str]

class GaveUp(RuntimeError): ...

class Rules:
    def __init__(
        self,
        keywords: Mapping[str, object],
        *,
        hands: bool = ...,
        templates: bool = ...,
        with_check: bool = ...,
    ) -> None: ...
    def solve(self, numbers: object, target: object) -> str | None: ...
    def fill(self, template: object) -> Iterator[str]: ...
    def check(self, puzzle: Cells, answer: object) -> tuple[bool, str, str | None, Fraction | None]: ...
    def score(self, puzzle: Cells, answer: object) -> float: ...
    def scores(
        self, answers: Cells, hands: Cells, targets: Cells, templates: Cells
    ) -> list[float | None]: ...

def generate(
    count: object,
    keywords: Mapping[str, object],
    files: Sequence[bytes],
    puzzles: Sequence[Cells],
) -> list[dict[str, Any]]: ...
