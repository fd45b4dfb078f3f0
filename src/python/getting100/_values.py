"""The kinds of value that the calls take, and the reading of a data set's rows."""

import itertools
import os
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeGuard

from . import _core

Number: TypeAlias = SupportsIndex | str | Fraction | float
Numbers: TypeAlias = Iterable[Number] | int
Target: TypeAlias = Number
Completion: TypeAlias = str | Iterable[Mapping[str, Any]] | None
File: TypeAlias = str | os.PathLike[str]
Row: TypeAlias = Mapping[str, Any]
Cells: TypeAlias = tuple[object, ...]


class DataFrame(Protocol):
    """What this module needs of a pandas DataFrame, so that it need not import pandas."""

    @property
    def columns(self) -> Any: ...
    def __getitem__(self, column: Any, /) -> Any: ...


def is_collection(value: object) -> TypeGuard[Iterable[Any]]:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def lasting(value: object) -> object:
    """A value that can be read twice, pickled and printed in full: a list for an iterator or an array."""
    if isinstance(value, range) or not is_collection(value):
        return value
    return list(itertools.islice(value, _core.MOST_ITEMS + 1))


def first_filled(cell: object, other: object) -> object:
    return other if _core.is_empty_cell(cell) else cell


def puzzle_in(row: Row) -> Cells:
    """The cells for the numbers, the target and the template."""
    return first_filled(row.get("nums"), row.get("numbers")), row.get("target"), row.get("template")
