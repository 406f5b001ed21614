"""The workspace that answers questions."""

import json
import math
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _input, _results
from ._board import BoardLike, Cell, cell_of
from ._errors import InputError
from ._input import FileName, Square, SquareLike, Squares
from ._piece import Piece, Rules
from ._results import Map, Reach, Reason, Route, Run
from ._setting import Question, RuledSetting, setting_for

PieceLike: TypeAlias = Piece | Rules | FileName | Iterable[Sequence[SupportsIndex]]
RulesLike: TypeAlias = str | Sequence[str] | Rules | os.PathLike[str]

_FIRST_BATCH = 64  # of routes
_UNUSED: Any = object()  # as the starts or goals of a question that has none


class Search:
    """A piece on a board, with the memory to answer many questions about them.

    A start or a goal is (row, col), text such as "e4", or several of those, of which the nearest
    counts. Left out, it is what the board or the rules mark. Bad input raises InputError, a
    ValueError, and a question past a limit raises LimitError.

    Questions release the GIL, and Ctrl-C stops them. Threads that share a search take turns.

    Args:
        piece: what Piece takes; a Piece; or Rules, or the name of a .hop file.
        board: what Board takes, or a Board. The default is the rules' own board, the shape of
            `costs` or `values`, or else 8 x 8.
        rules: statements to add, such as "wrap columns".
        costs: for each square, the whole cost of landing there.
        values: a number for each square, which rules see as `here` and `there`.
        max_moves: squares that are farther, or cost more, count as unreachable.
        capture: each goal is an enemy, to be taken by a move that may capture.
        side: "black" turns the piece half a circle.
        skip_closed_goals: goals that are blocked or off the board are left out, not refused.
        max_memory: the bytes that the search may hold; by default, the machine's memory.
    """

    __module__ = "hoppath"

    def __init__(
        self,
        piece: PieceLike,
        board: "BoardLike | None" = None,
        *,
        rules: RulesLike | None = None,
        costs: ArrayLike | None = None,
        values: ArrayLike | None = None,
        max_moves: SupportsIndex | None = None,
        capture: bool = False,
        side: Literal["white", "black"] = "white",
        skip_closed_goals: bool = False,
        max_memory: SupportsIndex | None = None,
    ) -> None:
        self.max_moves = max_moves
        options = {
            "rules": rules,
            "costs": costs,
            "values": values,
            "capture": capture,
            "side": side,
            "skip_closed_goals": skip_closed_goals,
            "max_memory": max_memory,
        }
        self._setting = setting_for(piece, board, options)
        self._engine: tuple[object, _core.Handle] | None = None
        self._readable: Question | None = None  # the last question, if it gave a map or a range

    @property
    def max_moves(self) -> int | None:
        """The cap on moves or cost. It may be changed between questions."""
        return None if self._cap == _input.UNLIMITED else self._cap

    @max_moves.setter
    def max_moves(self, moves: SupportsIndex | None) -> None:
        self._cap = _input.UNLIMITED if moves is None else _input.amount(moves, "max_moves")

    # ---- Asking ----

    def _question(self, start: Any, goal: Any) -> Question:
        setting = self._setting
        starts = [] if start is _UNUSED else setting.ends(start, "start")
        goals = [] if goal is _UNUSED else setting.ends(goal, "goal")
        setting.check_ends(starts, goals)
        is_algebraic = any(isinstance(end, str) and end[:1].isalpha() for end in (start, goal))
        is_backward = start is _UNUSED and goal is not _UNUSED
        return Question(setting, setting.now, starts, goals, self._cap, is_algebraic, is_backward)

    def _answer(self, question: Question, name: str, **more: Any) -> Any:
        """Hold the lock."""
        setting = self._setting
        key = setting.engine_key(question)
        if self._engine is None or self._engine[0] != key:
            self._engine = key, setting.engine(setting.board, question)
        return setting.ask(self._engine[1], question, name, **more)

    def _ask(
        self, name: str, start: Any, goal: Any, cap: int = _input.UNLIMITED, **more: Any
    ) -> tuple[Any, Question]:
        with self._setting.lock:
            self._readable = None
            question = self._question(start, goal)
            if cap < question.cap:
                question = replace(question, cap=cap)
            found = self._answer(question, name, **more)
            if found is not None and name in ("distances", "distances_to", "within"):
                self._readable = question
            return found, question

    def _one(self, square: SquareLike, what: str) -> Any:
        """Text stays text, so that pictures name squares as the caller did."""
        found = _input.square(square, self._setting.first_board._handle, what, self._setting.axes)
        return square if isinstance(square, str) else found

    def _map(self, name: str, start: Any, goal: Any, cap: int = _input.UNLIMITED) -> Map:
        def allocate(origin: Square, shape: tuple[int, ...], size: int) -> Map:
            array = Map(shape[-self._setting.axes :], f"i{size}")
            array.origin = (0, *origin)[-array.ndim :]
            return array

        found: Map | None
        found, question = self._ask(name, start, goal, cap, allocate=allocate)
        is_ruled = isinstance(self._setting, RuledSetting)
        if found is None:  # every goal was left out
            shape = self._setting.first_board.shape
            if not shape or math.prod(shape) > _input.MOST_SQUARES:
                shape = 0, 0
            found = allocate((0, 0), shape, 8 if is_ruled else 4)
            found.fill(-1)
        elif not (is_ruled and question.is_backward):
            found._drawing = partial(question.draw, "draw_map")
        return found

    def _check_no_end(self, name: str) -> None:
        """A route under such rules must do more than reach a square, as a map does."""
        if isinstance(self._setting, RuledSetting) and self._setting.marks["goal"]:
            raise InputError(f"{name} does not go with rules that have a goal or visits")

    # ---- Questions ----

    def distance(self, start: Squares | None = None, goal: Squares | None = None) -> int | None:
        """The fewest moves, or the least cost; None if there is no route."""
        found, _ = self._ask("distance", start, goal)
        return None if found is None else int(found)

    def route(self, start: Squares | None = None, goal: Squares | None = None) -> Route | None:
        """A shortest route, the same on every machine; None if there is none."""
        found, question = self._ask("route", start, goal)
        return None if found is None else _route(found, question)

    def runs(self, start: Squares | None = None, goal: Squares | None = None) -> list[Run] | None:
        """That route as blocks of repeated moves, which stay few however long it is."""
        found, _ = self._ask("runs", start, goal)
        return None if found is None else _results.runs_of(found)

    def routes(self, start: Squares | None = None, goal: Squares | None = None) -> Iterator[Route]:
        """Every shortest route. They are found as they are needed, so there may be any number."""
        with self._setting.lock:
            question = self._question(start, goal)
            engine = question.fresh_engine()

        def batch(first: int, count: int) -> list[bytes]:
            found = question.setting.ask(engine, question, "routes", first=first, count=count)
            return bytes(found or b"").splitlines()

        # The library cannot pause a listing, so each batch passes over those before it. Doubling
        # keeps that work in proportion.
        def listing(lines: list[bytes]) -> Iterator[Route]:
            first, count = 0, _FIRST_BATCH
            while lines:
                yield from (_route(line, question, at) for at, line in enumerate(lines, first))
                if len(lines) < count:
                    return
                first = count = first + count
                lines = batch(first, count)

        return listing(batch(0, _FIRST_BATCH))

    def count(self, start: Squares | None = None, goal: Squares | None = None) -> int:
        """How many shortest routes there are, exactly; 0 if there is none."""
        found, _ = self._ask("count", start, goal)
        return _results.int_of(found or b"0")

    def reason(
        self, start: Squares | None = None, goal: Squares | None = None, *, language: str = "en"
    ) -> Reason | None:
        """Why there is no route, in English or Korean ("ko"); None if there is one."""
        code = _input.optional_text(language, "the language")
        found, _ = self._ask("reason", start, goal, language=code)
        if found is None:
            return None
        report = json.loads(found)
        return Reason(report["reason"], report["message"])

    def distances(self, start: Squares | None = None) -> Map:
        """The distance to every square, or -1: int32 moves, or int64 under rules or costs.

        The plane needs `max_moves`, and its map is the smallest that holds the squares reached.
        """
        return self._map("distances", start, _UNUSED)

    def reach(self) -> Reach:
        """How the piece gets about the whole board. It may take a search from every square."""
        return _results.reach_of(self._ask("reach", _UNUSED, _UNUSED)[0])

    # ---- For a game's loop ----

    def within(self, start: SquareLike, moves: SupportsIndex) -> dict[Square, int]:
        """{square: moves} for all that is within `moves` of the start, nearest first.

        It costs what it reaches, whatever the board's size. Under rules or costs, `moves` is a
        budget of cost. Under rules that have a goal or visits, the work is that of a map.
        """
        setting = self._setting
        start, radius = self._one(start, "the start"), _input.amount(moves, "the range")
        if not (isinstance(setting, RuledSetting) and setting.marks["goal"]):
            found, _ = self._ask("within", start, _UNUSED, radius)
            axes = slice(3 - setting.axes, 3)
            return {record[axes]: record[3] for record in struct.iter_unpack("4q", found)}
        costs = self._map("distances", start, _UNUSED, radius)
        reached = costs >= 0
        squares = map(tuple, (np.argwhere(reached) + costs.origin).tolist())
        pairs = zip(squares, costs[reached].tolist(), strict=True)
        return dict(sorted(pairs, key=lambda pair: pair[1]))

    def distances_to(self, goal: Squares | None = None) -> Map:
        """The distance from every square to the nearest goal, even for one-way and lame pieces.

        With costs, the piece must have only plain leaps and rides. Rules are refused.
        """
        return self._map("distances_to", _UNUSED, goal)

    def read_route(self, square: SquareLike) -> Route | None:
        """A route read from the last answer; None if the square was not reached.

        It leads to `square` after `distances` or `within`, and from it after `distances_to`. It
        takes no new search, except under rules or costs.
        """
        setting = self._setting
        end = _input.square(square, setting.first_board._handle, "the square", setting.axes)
        self._check_no_end("read_route")
        with setting.lock:
            last = self._readable
            if last is None:
                raise InputError("the last question left no map or range to read a route from")
            if last.moment is not setting.now:
                raise InputError("the board has changed since the map or range was made")
            if not isinstance(setting, RuledSetting):
                found = self._answer(replace(last, starts=[end]), "read_route")
                return None if found is None else _route(found, replace(last, starts=[], goals=[]))
            setting.first_board.square(end[-2:])
            if last.is_backward:
                return self._route_for(replace(last, starts=[end], is_backward=False))
            return self._route_for(replace(last, goals=[end]))

    def _route_for(self, question: Question) -> Route | None:
        found = self._answer(question, "route")
        return None if found is None else _route(found, question)

    def approach(self, start: SquareLike, goal: SquareLike) -> Route:
        """A route to the goal or, if there is none, to the reachable square nearest to it.

        Nearest is by the straight line. Ties go to the least distance, and then to reading order.
        """
        setting = self._setting
        start, goal = self._one(start, "the start"), self._one(goal, "the goal")
        if not isinstance(setting, RuledSetting):
            return _route(*self._ask("approach", start, goal))
        self._check_no_end("approach")
        with setting.lock:
            self._readable = None
            question, [end] = self._question(start, _UNUSED), setting.ends(goal, "goal")
            setting.first_board.square(end[-2:])
            route = self._route_for(replace(question, goals=[end]))
            if route is None and (reached := self.within(start, question.cap)):
                self._readable = None
                end = min(reached, key=lambda at: (_squared_gap(at, end), reached[at], at))
                route = self._route_for(replace(question, goals=[end]))
        if route is None:
            raise InputError(f"the start {question.starts[0]} is blocked")
        return route

    def set_cells(self, squares: Squares, cell: Cell = Cell.BLOCKER) -> None:
        """Changes squares for this search alone. Only the first change copies the board."""
        setting, cell = self._setting, cell_of(cell)
        board = setting.first_board
        changed = _input.squares(squares, board._handle, "a square")
        changed = [board.square(square) for square in changed]  # all of them, or none
        with setting.lock:
            for square in changed:
                setting.set_cell(square, cell)


def _squared_gap(one: Square, other: Square) -> int:
    return sum((here - there) ** 2 for here, there in zip(one, other, strict=True))


def _route(line: bytes, question: Question, index: int | None = None) -> Route:
    """`index` is its place among all the routes, if it was listed."""
    route = _results.route_of(line)
    if not isinstance(question.setting, RuledSetting):
        route._drawing = partial(question.draw, "draw_route", route=tuple(route))
    elif index is None:
        route._drawing = partial(question.draw, "draw_route")
    else:
        route._drawing = partial(question.draw, "draw_listed", first=index)
    return route
