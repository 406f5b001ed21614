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
        row, col = square
        old, new = _core.cell_at(self.board, row, col), Moment()
        if old == cell:
            return
        if self.board is self.first_board._handle:
            self.board = _core.board_with(self.board, b"", Cell.FREE)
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

    def check_ends(self, starts: list[Square], goals: list[Square]) -> None:
        """Refuses those that the engine would let pass."""

    def engine_key(self, question: "Question") -> object:
        """An engine serves for as long as this stays equal."""
        return self.board

    def engine(self, board: "_core.Handle", question: "Question") -> "_core.Handle":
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
        self.piece, self.side = piece, options["side"]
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
        self.puzzle = self._lay(self.mover, self.board)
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

    def _lay(self, rules: "_core.Handle", board: "_core.Handle") -> "_core.Handle":
        ground = board if self.cells is None else self.cells
        with self.counting_users_lines():
            return _core.puzzle(rules, ground, self.layers, self.values, self.are_numbers)

    def set_cell(self, square: Square, cell: Cell) -> None:
        if self.cells is not None or self.axes == 3:
            raise InputError("a board that rules read from text, or with layers, cannot be edited")
        super().set_cell(square, cell)

    def ends(self, value: Any, role: str) -> list[Square]:
        if value is None and not self.has_only_costs:
            if not self.marks[role]:
                raise InputError(f"there is no {role}")
            return []  # the rules' own
        return super().ends(value, role)

    def check_ends(self, starts: list[Square], goals: list[Square]) -> None:
        """Rules take a blocked end as void, but costs alone should change nothing else."""
        if not self.has_only_costs:
            return
        for role, ends in ("start", starts), ("goal", [] if self.skips else goals):
            for square in ends:
                cell = _core.cell_at(self.board, *square)
                if cell != Cell.FREE and not (cell == Cell.OCCUPIED and square in starts):
                    fault = "off the board" if cell == OFF_BOARD else "blocked"
                    raise InputError(f"the {role} {square} is {fault}")

    @staticmethod
    def _lifted(board: "_core.Handle", starts: list[Square]) -> bytes:
        """The start that stands on a piece, packed, if there is one."""
        if all(_core.cell_at(board, *start[-2:]) != Cell.OCCUPIED for start in starts):
            return b""
        if len(starts) > 1:
            raise InputError("with rules or costs, an occupied start must be the only start")
        return _input.packed(starts)

    def _reversed_rules(self) -> "_core.Handle":
        """They lead from the goals: each move is unmade, and pays for the square that it leaves."""
        piece = self.piece
        if not (self.has_only_costs and isinstance(piece, Piece)):
            raise InputError("distances_to does not go with rules")
        if not piece._fact("has_plain_moves"):
            raise InputError("with costs, distances_to needs a piece of plain leaps and rides")
        rules = _core.rules(_move_of(piece, "cost here").encode())
        return rules if self.side == "black" else _core.turned(rules)

    def engine_key(self, question: "Question") -> object:
        return self.now, question.is_backward, self._lifted(self.board, question.starts)

    def engine(self, board: "_core.Handle", question: "Question") -> "_core.Handle":
        if lifted := self._lifted(board, question.starts):
            board = _core.board_with(board, lifted, Cell.FREE)
        rules = self._reversed_rules() if question.is_backward else self.mover
        is_laid = rules is self.mover and board is self.first_board._handle
        return _core.engine(self.memory, self.puzzle if is_laid else self._lay(rules, board))

    def ask(self, engine: "_core.Handle", question: "Question", name: str, **more: Any) -> Any:
        if self.skips and question.goals:
            board = self.first_board._handle
            goals = [at for at in question.goals if _core.cell_at(board, *at[-2:]) != OFF_BOARD]
            if not goals and name != "reason":
                return None
            question = replace(question, goals=goals or question.goals)
        if question.is_backward:
            question, name = replace(question, starts=question.goals, goals=[]), "distances"
        if name == "within" and question.cap == _input.UNLIMITED and not self.first_board.shape:
            raise InputError("the plane has no whole map; it needs max_moves")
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


def _move_of(piece: Piece, cost: str) -> str:
    """One line, which is empty for a piece that has no moves."""
    return f'move "{piece.betza}" {cost}\n' if piece.betza else "\n"


def _text_of(piece: Piece | Rules, options: dict[str, Any]) -> str:
    rules, has_costs = options["rules"], options["costs"] is not None
    if isinstance(piece, Piece):
        text = _move_of(piece, "cost there" if has_costs else "")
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
    is_backward: bool  # it asks for a map to the goals

    def fresh_engine(self) -> "_core.Handle":
        return self.setting.engine(self.setting.board_at(self.moment), self)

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
