"""What questions are asked of: a piece on a board, or rules laid on one.

A setting is apart from a search's workspace, so that results can keep it for their pictures without
keeping the workspace's memory.
"""

import json
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _input
from ._board import OFF_BOARD, Board, Cell, file_of, sides_of
from ._errors import Error, InputError, warn_of_notes
from ._input import Square
from ._piece import Piece, Rules


def _physical_memory() -> int:
    try:
        return max(os.sysconf("SC_PHYS_PAGES"), 0) * os.sysconf("SC_PAGE_SIZE") or sys.maxsize
    except (AttributeError, ValueError, OSError):
        return sys.maxsize


_PHYSICAL_MEMORY = _physical_memory()


@dataclass(eq=False, slots=True)
class Moment:
    """A state of an edited board. Once it is past, it holds how to undo the edit that ended it.

    Only results keep past moments alive, so an edit copies nothing and leaves nothing behind.
    """

    ended_by: "tuple[Square, int, Moment] | None" = None


class Setting:
    """A piece on a board. Hold `lock` to use the board, or an engine that borrows it."""

    axes = 2  # of a square, for users
    packed_axes = 2  # and for the engine

    def __init__(self, mover: "_core.Handle", board: Board, options: dict[str, Any]) -> None:
        if options["side"] not in ("white", "black"):
            found = _input.shown(options["side"])
            raise InputError(f"side must be 'white' or 'black', not {found}")
        self.mover = _core.turned(mover) if options["side"] == "black" else mover
        memory = options["max_memory"]
        memory = _PHYSICAL_MEMORY if memory is None else _input.amount(memory, "max_memory")
        self.memory = min(memory, sys.maxsize)
        self.capture = bool(options["capture"])
        self.skips = bool(options["skip_closed_goals"])
        self.first_board = board
        self.board = board._handle
        self.now = Moment()
        self.lock = threading.RLock()

    def set_cell(self, square: Square, cell: Cell) -> None:
        if self.board is self.first_board._handle:
            self.board = _core.board_with(self.board, b"", Cell.FREE)
        row, col = square
        old, new = _core.cell_at(self.board, row, col), Moment()
        _core.set_cell(self.board, row, col, cell)
        self.now.ended_by, self.now = (square, old, new), new

    def board_at(self, moment: Moment) -> "_core.Handle":
        """A board that later edits leave alone."""
        with self.lock:
            if self.board is self.first_board._handle:
                return self.board
            board = _core.board_with(self.board, b"", Cell.FREE)
            earliest: dict[Square, int] = {}
            while moment.ended_by:
                square, cell, moment = moment.ended_by
                earliest.setdefault(square, cell)
        for (row, col), cell in earliest.items():
            _core.set_cell(board, row, col, cell)
        return board

    def ends(self, value: Any, role: str) -> list[Square]:
        """The starts or the goals. None stands for those that the board marks."""
        if value is None:
            found = self.first_board.starts if role == "start" else self.first_board.goals
        else:
            found = _input.squares(value, self.board, f"the {role}", self.axes)
        if not found:
            raise InputError(f"there is no {role}")
        return found

    def engine_key(self, starts: list[Square]) -> object:
        """An engine serves for as long as this stays equal."""
        return self.board

    def engine(self, board: "_core.Handle", starts: list[Square]) -> "_core.Handle":
        return _core.engine(self.memory, self.mover, board, self.capture, self.skips)

    def ask(self, engine: "_core.Handle", question: "Question", name: str, **more: Any) -> Any:
        starts = _input.packed(question.starts, self.packed_axes)
        goals = _input.packed(question.goals, self.packed_axes)
        return _core.ask(engine, name, starts, goals, question.cap, **more)


class RuledSetting(Setting):
    """Rules laid on a board, on numbers, or on the cells of a file."""

    packed_axes = 3

    def __init__(self, piece: Piece | Rules, board: Any, options: dict[str, Any]) -> None:
        if options["capture"]:
            raise InputError("capture does not go with rules or costs")
        self.values = _values_in(options)
        self.are_numbers = self.values is not None
        self.has_only_costs = options["rules"] is None and options["costs"] is not None
        self.hidden_lines = int(isinstance(piece, Piece))
        self.cells: _core.Handle | None = None
        self.layers = 0
        with self.counting_users_lines():
            rules = _core.rules(_text_of(piece, options).encode())
            if self.values is None and board is None:
                self.cells = _core.cells(rules, None, None)
        if not self.hidden_lines or options["rules"] is not None:
            warn_of_notes(rules)
        super().__init__(rules, self._take_board(rules, board), options)
        self.puzzle = self._lay(self.board)
        outline = json.loads(_core.describe(self.puzzle))
        self.marks = {"start": bool(outline["starts"]), "goal": outline["has_end"]}
        self.axes = 3 if outline["layers"] else 2
        if self.cells is not None:  # this board only gives text such as "e4" its meaning
            sides = outline["rows"] and (int(outline["rows"]), int(outline["cols"]))
            self.first_board = Board(sides or "plane")
            self.board = self.first_board._handle

    def _take_board(self, rules: "_core.Handle", board: Any) -> Board:
        if self.values is not None:
            return self._board_under(self.values, board)
        file = board._file if isinstance(board, Board) else file_of(board)
        if file is not None:
            self.cells = _core.cells(rules, file, board._free if isinstance(board, Board) else None)
        if self.cells is not None:
            warn_of_notes(self.cells)
        if self.cells is not None or board is None:
            return Board()
        return Board(board if isinstance(board, Board | str) else self._flattened(board))

    def _flattened(self, board: Any) -> Any:
        """Takes the layers off a size or an array, if it has any."""
        if sides := sides_of(board):
            if len(sides) == 3 and sides[0] < 1:
                raise InputError("a board needs at least one layer")
            self.layers = sides[0] if len(sides) == 3 else 0
            return sides[-2:]
        array = _input.grid(board, "the board")
        if array.ndim == 2:
            return array
        self.values = np.where(array != 0, ord("#"), ord(".")).astype(np.int8, order="C")
        return array.shape[1:]

    @staticmethod
    def _board_under(values: NDArray[Any], board: Any) -> Board:
        made = Board(values.shape[-2:] if board is None else board)
        if made.shape != values.shape[-2:]:
            size = f"has shape {made.shape}" if made.shape else "is the plane"
            raise InputError(f"the costs or values have shape {values.shape}, but the board {size}")
        return made

    @contextmanager
    def counting_users_lines(self) -> Iterator[None]:
        """Errors do not count the line that was written here for the piece."""
        try:
            yield
        except Error as error:
            error.line = max(error.line - self.hidden_lines, 0)
            error.column = error.column if error.line else 0
            raise

    def _lay(self, board: "_core.Handle") -> "_core.Handle":
        ground = board if self.cells is None else self.cells
        with self.counting_users_lines():
            return _core.puzzle(self.mover, ground, self.layers, self.values, self.are_numbers)

    def set_cell(self, square: Square, cell: Cell) -> None:
        if self.cells is not None or self.axes == 3:
            raise InputError("a board that rules read from text, or with layers, cannot be edited")
        super().set_cell(square, cell)

    def ends(self, value: Any, role: str) -> list[Square]:
        if value is None and not self.has_only_costs:
            if not self.marks[role]:
                raise InputError(f"there is no {role}")
            return []  # the rules' own
        found = super().ends(value, role)
        if self.has_only_costs and not (role == "goal" and self.skips):
            # Rules take such an end as void, but costs alone should change nothing else.
            allowed = (Cell.FREE, OFF_BOARD, Cell.OCCUPIED if role == "start" else Cell.FREE)
            for square in found:
                if _core.cell_at(self.board, *square[-2:]) not in allowed:
                    raise InputError(f"the {role} {square} is blocked")
        return found

    @staticmethod
    def _lifted(board: "_core.Handle", starts: list[Square]) -> bytes:
        """The start that stands on a piece, packed, if there is one."""
        if all(_core.cell_at(board, *start[-2:]) != Cell.OCCUPIED for start in starts):
            return b""
        if len(starts) > 1:
            raise InputError("with rules or costs, an occupied start must be the only start")
        return _input.packed(starts)

    def engine_key(self, starts: list[Square]) -> object:
        return self.now, self._lifted(self.board, starts)

    def engine(self, board: "_core.Handle", starts: list[Square]) -> "_core.Handle":
        if lifted := self._lifted(board, starts):
            board = _core.board_with(board, lifted, Cell.FREE)
        puzzle = self.puzzle if board is self.first_board._handle else self._lay(board)
        return _core.engine(self.memory, puzzle)

    def ask(self, engine: "_core.Handle", question: "Question", name: str, **more: Any) -> Any:
        if self.skips and question.goals:
            board = self.first_board._handle
            goals = [at for at in question.goals if _core.cell_at(board, *at[-2:]) != OFF_BOARD]
            if not goals and name != "reason":
                return None
            question = replace(question, goals=goals or question.goals)
        try:
            with self.counting_users_lines():
                return super().ask(engine, question, name, **more)
        except NotImplementedError:
            raise InputError(f"{name} does not go with rules or costs") from None


def _values_in(options: dict[str, Any]) -> NDArray[Any] | None:
    costs, values = options["costs"], options["values"]
    if costs is None:
        return None if values is None else _input.whole_numbers(values, "the values", signed=True)
    if values is not None:
        raise InputError("give costs or values, not both")
    costs = _input.whole_numbers(costs, "the costs", signed=False)
    if costs.ndim != 2:
        raise InputError(f"the costs must be a 2-D array, not one of shape {costs.shape}")
    return costs


def _text_of(piece: Piece | Rules, options: dict[str, Any]) -> str:
    rules, has_costs = options["rules"], options["costs"] is not None
    if isinstance(piece, Piece):
        text = f'move "{piece.betza}"{" cost there" if has_costs else ""}\n'
    elif has_costs:
        raise InputError("costs need a piece; with Rules, pass values and say 'cost there'")
    else:
        text = str(piece)
    if isinstance(rules, os.PathLike):
        rules = Rules.load(rules)
    elif isinstance(rules, list | tuple):
        return text + "".join(str(Rules(statement)) for statement in rules)
    elif rules is not None and not isinstance(rules, Rules):
        rules = Rules(rules)
    return text + str(rules or "")


def setting_for(piece: Any, board: Any, options: dict[str, Any]) -> Setting:
    if isinstance(piece, os.PathLike) or isinstance(piece, str) and piece.endswith(".hop"):
        piece = Rules.load(piece)
    elif not isinstance(piece, Piece | Rules):
        piece = Piece(piece)
    is_plain = all(options[key] is None for key in ("rules", "costs", "values"))
    if is_plain and isinstance(piece, Piece):
        return Setting(piece._handle, Board(8 if board is None else board), options)
    return RuledSetting(piece, board, options)


@dataclass(frozen=True, slots=True)
class Question:
    """All that is needed to ask again, after the search has moved on or is gone."""

    setting: Setting
    moment: Moment
    starts: list[Square]
    goals: list[Square]
    cap: int
    is_algebraic: bool

    def fresh_engine(self) -> "_core.Handle":
        return self.setting.engine(self.setting.board_at(self.moment), self.starts)

    def draw(self, name: str, language: str | None, *, route: Any = (), first: int = 0) -> str:
        svg: bytes = self.setting.ask(
            self.fresh_engine(),
            self,
            name,
            route=_input.packed(route),
            first=first,
            language=_input.optional_text(language, "the language"),
            algebraic=self.is_algebraic,
        )
        return svg.decode()
