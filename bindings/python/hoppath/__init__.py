"""Fewest-move routes for any chess-like piece on any board.

>>> distance("knight", (0, 0), (7, 7), board=8)
6
>>> route("knight", "a1", "c2")
[(7, 0), (6, 2)]

Each function asks one question of a new Search, which describes their arguments.
"""

from . import _core
from ._board import Board, Cell
from ._errors import Error, InputError, LimitError, ReadingWarning
from ._piece import NamedPiece, Piece, Rules, catalogue
from ._questions import count, distance, distances, distances_to, reason, route, routes
from ._results import Map, Reach, Reason, Route, Run
from ._search import Search

__version__ = _core.VERSION

__all__ = [
    "Board",
    "Cell",
    "Error",
    "InputError",
    "LimitError",
    "Map",
    "NamedPiece",
    "Piece",
    "Reach",
    "ReadingWarning",
    "Reason",
    "Route",
    "Rules",
    "Run",
    "Search",
    "catalogue",
    "count",
    "distance",
    "distances",
    "distances_to",
    "reason",
    "route",
    "routes",
]
