"""What the package raises and warns of."""

import json
import sys
import warnings
from typing import NoReturn

from . import _core

_FIRST_LIMIT_CODE = 200


class Error(Exception):
    """The base of hoppath's exceptions.

    Attributes:
        message: the cause, in one sentence.
        line, column: where text was at fault, from 1; otherwise 0.
        suggestion: what was probably meant, or "".
    """

    __module__ = "hoppath"

    def __init__(self, message: str, line: int = 0, column: int = 0, suggestion: str = "") -> None:
        super().__init__(message)
        self.message, self.line, self.column, self.suggestion = message, line, column, suggestion

    def __str__(self) -> str:
        place = {"line": self.line, "column": self.column}
        where = ", ".join(f"{name} {number}" for name, number in place.items() if number)
        text = f"{where}: {self.message}" if where else self.message
        if self.suggestion and self.suggestion not in self.message:
            text += f"; did you mean {self.suggestion!r}?"
        return text


class InputError(Error, ValueError):
    """The input is at fault."""

    __module__ = "hoppath"


class LimitError(Error):
    """The question is sound, but an exact answer would pass a limit of size or memory."""

    __module__ = "hoppath"


class ReadingWarning(UserWarning):
    """Part of a text was passed over, such as a title above a grid."""

    __module__ = "hoppath"


def raise_reported(report: str) -> NoReturn:
    """Called by the C module."""
    error = json.loads(report)["error"]
    kind = LimitError if error["code"] >= _FIRST_LIMIT_CODE else InputError
    raise kind(error["message"], error["line"], error["column"], error["suggestion"])


def warn_of_notes(handle: "_core.Handle") -> None:
    """Gives the library's notes as warnings, at the caller's own line."""
    for note in _core.notes(handle).splitlines():
        frame, level = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(note, ReadingWarning, stacklevel=level)
