from collections.abc import Mapping, Sequence
from typing import Any

__version__: str

class GaveUp(RuntimeError): ...

class Rules:
    def __init__(self, keywords: Mapping[str, object], with_check: bool) -> None: ...
    def solve(self, numbers: object, target: object) -> str | None: ...
    def check(self, numbers: object, target: object, answer: object) -> tuple[bool, str, str | None]: ...
    def scores(
        self, numbers: Sequence[object], targets: Sequence[object], answers: Sequence[object]
    ) -> list[float]: ...

def generate(
    count: object,
    keywords: Mapping[str, object],
    files: Sequence[bytes],
    puzzles: Sequence[Mapping[str, Any]],
) -> list[dict[str, Any]]: ...
