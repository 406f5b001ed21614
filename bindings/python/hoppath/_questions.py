"""One question in one call. For many about the same piece and board, keep a Search."""

from collections.abc import Iterator
from typing import Literal, SupportsIndex, TypedDict, Unpack

from numpy.typing import ArrayLike

from ._board import BoardLike
from ._input import Squares
from ._results import Map, Reason, Route
from ._search import PieceLike, RulesLike, Search


class Options(TypedDict, total=False):
    """The keywords of Search."""

    rules: RulesLike | None
    costs: ArrayLike | None
    values: ArrayLike | None
    max_moves: SupportsIndex | None
    capture: bool
    side: Literal["white", "black"]
    skip_closed_goals: bool
    max_memory: SupportsIndex | None


def distance(
    piece: PieceLike,
    start: Squares | None = None,
    goal: Squares | None = None,
    board: "BoardLike | None" = None,
    **options: Unpack[Options],
) -> int | None:
    """The fewest moves or the least cost, or None. The arguments are those of Search."""
    return Search(piece, board, **options).distance(start, goal)


def route(
    piece: PieceLike,
    start: Squares | None = None,
    goal: Squares | None = None,
    board: "BoardLike | None" = None,
    **options: Unpack[Options],
) -> Route | None:
    """A shortest route, or None if there is none. The arguments are those of Search."""
    return Search(piece, board, **options).route(start, goal)


def routes(
    piece: PieceLike,
    start: Squares | None = None,
    goal: Squares | None = None,
    board: "BoardLike | None" = None,
    **options: Unpack[Options],
) -> Iterator[Route]:
    """Every shortest route, found as it is needed. The arguments are those of Search."""
    return Search(piece, board, **options).routes(start, goal)


def count(
    piece: PieceLike,
    start: Squares | None = None,
    goal: Squares | None = None,
    board: "BoardLike | None" = None,
    **options: Unpack[Options],
) -> int:
    """How many shortest routes there are, exactly. The arguments are those of Search."""
    return Search(piece, board, **options).count(start, goal)


def reason(
    piece: PieceLike,
    start: Squares | None = None,
    goal: Squares | None = None,
    board: "BoardLike | None" = None,
    *,
    language: str = "en",
    **options: Unpack[Options],
) -> Reason | None:
    """Why there is no route; None if there is one. The arguments are those of Search."""
    return Search(piece, board, **options).reason(start, goal, language=language)


def distances(
    piece: PieceLike,
    start: Squares | None = None,
    board: "BoardLike | None" = None,
    **options: Unpack[Options],
) -> Map:
    """The distance to every square, or -1. The arguments are those of Search."""
    return Search(piece, board, **options).distances(start)


def distances_to(
    piece: PieceLike,
    goal: Squares | None = None,
    board: "BoardLike | None" = None,
    **options: Unpack[Options],
) -> Map:
    """The distance from every square to a goal, or -1. The arguments are those of Search."""
    return Search(piece, board, **options).distances_to(goal)
