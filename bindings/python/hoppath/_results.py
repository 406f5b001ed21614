"""What questions give back."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np

from ._errors import InputError, LimitError
from ._input import Square

Drawing: TypeAlias = Callable[[str | None], str]


class _Drawn:
    _drawing: Drawing | None = None

    def svg(self, language: str | None = None) -> str:
        """A picture of the answer as it was found, with its words in "en" or "ko"."""
        if self._drawing is None:
            raise InputError("a copy, a part and a map to goals by cost have no picture")
        return self._drawing(language)

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._drawing else None


class Route(_Drawn, list[Square]):
    """The squares of a route, from its start. It is a list, and draws itself in a notebook.

    Attributes:
        distance: the number of moves, or their total cost.
        costs: the total so far, at each square.
        values: the rules' vars, at each square.
    """

    __module__ = "hoppath"
    distance: int
    _costs: list[int] | None = None
    _values: list[dict[str, int]] | None = None

    @property
    def costs(self) -> list[int]:
        return self._costs or list(range(self.distance + 1))

    @property
    def values(self) -> list[dict[str, int]]:
        return self._values or [{} for _ in range(self.distance + 1)]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_drawing": None}


def route_of(line: bytes) -> Route:
    """From a report, in which a number beyond 2^53 is a string."""
    report = json.loads(line)
    if "runs" in report:
        raise LimitError(
            f"a route of {report['distance']} moves is too long for a list; Search.runs gives it"
        )
    route = Route([tuple(map(int, square)) for square in report["route"]])
    route.distance = int(report["distance"])
    if "costs" in report:
        route._costs = [int(cost) for cost in report["costs"]]
        route._values = [{name: int(at[name]) for name in at} for at in report["values"]]
    return route


class Map(_Drawn, np.ndarray[tuple[int, ...], np.dtype[np.signedinteger[Any]]]):
    """Each square's distance, or -1. It is a NumPy array, and draws itself in a notebook.

    Attributes:
        origin: the square of element [0, 0]. It is (0, 0) unless the board is too large to map
            whole. Slices, copies and arithmetic keep neither it nor the picture.
    """

    __module__ = "hoppath"
    origin: Square

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        if array is self:
            return self
        return array[()] if array.ndim == 0 else np.asarray(array)

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return _map_again, (np.asarray(self), {**vars(self), "_drawing": None})

    def __repr__(self) -> str:
        return repr(np.asarray(self))


def _map_again(array: Any, attributes: dict[str, Any]) -> Map:
    again: Map = array.view(Map).copy()
    vars(again).update(attributes)
    return again


@dataclass(frozen=True)
class Reason:
    """Why there is no route.

    Attributes:
        name: a word for programs, such as "piece", "edges", "blockers" or "max-moves".
        message: a sentence for people.
    """

    __module__ = "hoppath"
    name: str
    message: str

    def __str__(self) -> str:
        return self.message


class Run(NamedTuple):
    """A block of moves, played `repeat` times over from `start`."""

    start: Square
    steps: list[Square]
    repeat: int


def runs_of(line: bytes) -> list[Run]:
    report = json.loads(line)
    row, col = map(int, report["from"])
    runs = []
    for run in report["runs"]:
        steps, repeat = [tuple(map(int, step)) for step in run["steps"]], int(run["repeat"])
        runs.append(Run((row, col), steps, repeat))
        row += repeat * sum(step[0] for step in steps)
        col += repeat * sum(step[1] for step in steps)
    return runs


class Reach(NamedTuple):
    """How a piece gets about a whole board."""

    squares: int
    """Free ones."""
    regions: int
    """Sets of squares that can all reach one another."""
    diameter: int | None
    """The greatest distance, if there is one region."""
    pairs: int
    """Ordered pairs of different squares that have a route."""
    distance_sum: int
    """Over those pairs."""


def reach_of(line: bytes) -> Reach:
    report = json.loads(line)
    numbers: list[Any] = [report[key] and int(report[key]) for key in Reach._fields]
    return Reach(*numbers)


def int_of(digits: bytes) -> int:
    """Of any length, whatever sys.set_int_max_str_digits allows."""
    if len(digits) <= sys.int_info.str_digits_check_threshold:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return int_of(digits[:-half]) * scale + int_of(digits[-half:])
