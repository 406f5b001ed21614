"""Pieces, and rules, which stand wherever a piece does."""

import json
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Self, SupportsIndex

from . import _core, _input
from ._errors import Error, InputError, warn_of_notes


def _notation_of(moves: object) -> str:
    if isinstance(moves, Piece):
        return moves._text
    if isinstance(moves, bytes) or not isinstance(moves, Iterable):
        raise InputError(f"a piece must be text or steps, not {_input.shown(moves)}")
    steps = [_input.square(step, _core.plane(), "a step") for step in moves]
    if not steps:
        raise InputError("a piece needs at least one step")
    return "moves:" + "/".join(f"{row},{col}" for row, col in steps)


class Piece:
    """A way of moving. It never changes, so searches and threads may share it.

    Args:
        moves: a name ("knight"), Betza notation ("vNsD"), a step list ("moves:1,2/0,1+"), or the
            (row, col) steps of a leaper.
    """

    __module__ = "hoppath"

    def __init__(self, moves: "Piece | str | Iterable[Sequence[SupportsIndex]]") -> None:
        self._text: str = moves if isinstance(moves, str) else _notation_of(moves)
        try:
            self._handle = _core.piece(_input.encoded(self._text, "a piece"))
        except Error as error:
            if not isinstance(moves, str):  # the caller never saw that text
                error.line = error.column = 0
            raise
        warn_of_notes(self._handle)

    def _fact(self, key: str) -> Any:
        return json.loads(_core.describe(self._handle))[key]

    @property
    def name(self) -> str | None:
        """The name in the catalogue, if the piece was asked for by one."""
        name: str | None = self._fact("name")
        return name

    @property
    def betza(self) -> str:
        """Betza notation for the piece, or its name where there is none."""
        return str(self._fact("betza"))

    @property
    def share(self) -> Fraction | None:
        """The share of the empty plane that it can reach; None if that is not known."""
        share = self._fact("share")
        return Fraction(int(share[0]), int(share[1])) if share else None

    def __repr__(self) -> str:
        return f"Piece({self._text!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self._text,)

    def _repr_svg_(self) -> str:
        return _core.draw(self._handle)


class Rules:
    """Statements of hoppath's language: moves, costs, keys, fire, portals, layers and wrapping.

    They stand in place of a piece, or add to one as the option `rules`.
    """

    __module__ = "hoppath"

    def __init__(self, text: str) -> None:
        self._text = _core.decode(_input.encoded(text, "the rules"))

    @classmethod
    def load(cls, file: _input.FileName) -> Self:
        """Reads a .hop file, in any usual encoding."""
        return cls(_core.decode(_input.read_file(file)))

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Rules({self._text.rstrip()!r})"


class NamedPiece(NamedTuple):
    """An entry of the catalogue."""

    name: str
    betza: str
    group: str
    aliases: tuple[str, ...]


def catalogue() -> list[NamedPiece]:
    """The pieces that have names, group by group."""
    return [
        NamedPiece(entry["name"], entry["betza"], entry["group"], tuple(entry["aliases"]))
        for entry in json.loads(_core.describe(None))["pieces"]
    ]
