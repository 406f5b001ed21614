"""Checking what users pass, and putting it into the forms that the C module takes."""

import operator
import os
import reprlib
import struct
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError, LimitError

Square: TypeAlias = tuple[int, ...]
"""(row, col), or (layer, row, col) under rules with layers."""

SquareLike: TypeAlias = str | Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Squares: TypeAlias = SquareLike | Iterable[SquareLike]
FileName: TypeAlias = str | os.PathLike[str]

UNLIMITED = 2**63 - 1
MOST_SQUARES = 2**31


def shown(value: object) -> str:
    """A short repr, even of an int with more digits than Python will write."""
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a value too long to show"


def integer(value: Any, what: str) -> int:
    """A whole number of 64 bits."""
    try:
        if isinstance(value, bool | np.bool_):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise InputError(f"{what} must be an integer, not {shown(value)}") from None
    if abs(number) > UNLIMITED:
        raise InputError(f"{what} is too large: it does not fit in 64 bits")
    return number


def amount(value: Any, what: str) -> int:
    """A whole number that is not negative."""
    number = integer(value, what)
    if number < 0:
        raise InputError(f"{what} cannot be negative, but is {number}")
    return number


def encoded(text: object, what: str) -> bytes:
    if not isinstance(text, str):
        raise InputError(f"{what} must be text, not {shown(text)}")
    if "\0" in text:
        raise InputError(f"{what} cannot hold a NUL character")
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{what} cannot hold half of a surrogate pair") from None


def optional_text(text: str | None, what: str) -> str | None:
    return None if text is None else encoded(text, what).decode()


def read_file(name: FileName) -> bytes:
    with open(os.fspath(name), "rb") as file:
        return file.read()


# ---- Squares ----


def _items(value: Any, what: str) -> list[Any]:
    try:
        if isinstance(value, bytes | bytearray):
            raise TypeError
        return list(value.tolist() if isinstance(value, np.ndarray) else value)
    except TypeError:
        raise InputError(f"{what} must be (row, col) or text, not {shown(value)}") from None


def square(value: Any, board: "_core.Handle", what: str, axes: int = 2) -> Square:
    """One square; `board` gives the meaning of text."""
    if isinstance(value, str):
        if axes == 2:
            return _core.parse_square(board, encoded(value, what))
        layer, _, rest = value.strip().strip("()").partition(",")
        if layer.strip().isdecimal() and "," in rest:
            return (integer(int(layer), what), *square(rest, board, what))
    elif not isinstance(value, set | frozenset | dict):
        numbers = _items(value, what)
        if len(numbers) == axes:
            return tuple([integer(number, f"a coordinate of {what}") for number in numbers])
    form = "(row, col)" if axes == 2 else "(layer, row, col)"
    raise InputError(f"{what} must be {form}, not {shown(value)}")


def squares(value: Any, board: "_core.Handle", what: str, axes: int = 2) -> list[Square]:
    """One square, or any number of them; in text, they are parted by slashes."""
    if isinstance(value, str):
        return [square(text, board, what, axes) for text in value.split("/")]
    items = _items(value, what)
    if items and not isinstance(items[0], Iterable):
        return [square(value if isinstance(value, set) else items, board, what, axes)]
    return [square(item, board, what, axes) for item in items]


def packed(places: Sequence[Square], axes: int = 2) -> bytes:
    """With three axes, a square that has no layer is given layer 0."""
    pack = struct.Struct(f"{axes}q").pack
    return b"".join([pack(*(0, *place)[-axes:]) for place in places])


# ---- Arrays ----


def grid(value: Any, what: str) -> NDArray[Any]:
    """A table of numbers, or a stack of tables, with no number rounded."""
    if isinstance(value, np.ndarray) and type(value) is not np.ndarray and np.ma.is_masked(value):
        raise InputError(f"{what} cannot have masked entries; use filled()")
    try:
        array = np.asarray(value)
    except ValueError:
        raise InputError(f"the rows of {what} differ in length") from None
    if array.ndim not in (2, 3):
        found = f"one of shape {array.shape}" if array.ndim else shown(value)
        raise InputError(f"{what} must be a 2-D array, not {found}")
    if array.size == 0:
        raise InputError(f"{what} cannot be empty, as the shape {array.shape} is")
    if array.size > MOST_SQUARES:
        raise LimitError(f"an array is limited to 2^31 squares, and {what} has {array.size}")
    if array.dtype.kind == "f" and isinstance(value, list | tuple):
        array = np.asarray(value, dtype=object)  # NumPy rounds large ints that stand among floats
    if array.dtype.kind == "O":
        is_numeric = all(issubclass(kind, Real | np.bool_) for kind in set(map(type, array.flat)))
    else:
        is_numeric = array.dtype.kind in "biuf"
    if not is_numeric:
        raise InputError(f"{what} must hold real numbers, not {array.dtype.name} values")
    if array.dtype.kind in "fO":
        _refuse_any(array != array, what, "is not a number")
    return array


def _refuse_any(faults: NDArray[Any], what: str, fault: str) -> None:
    if faults.any():
        place = tuple(int(i) for i in np.unravel_index(faults.argmax(), faults.shape))
        raise InputError(f"the entry at {place} of {what} {fault}")


def whole_numbers(value: Any, what: str, *, signed: bool) -> NDArray[np.signedinteger[Any]]:
    """A contiguous copy, in the narrowest type that the library takes."""
    array = grid(value, what)
    if not signed and array.min() < 0:
        _refuse_any(array < 0, what, "is negative")
    if array.dtype.kind in "fO":
        _refuse_any(abs(array) == np.inf, what, "is infinite")
        _refuse_any(array % 1 != 0, what, "is fractional, and only whole numbers are exact")
    low, high = int(array.min()), int(array.max())
    for kind in (np.int8, np.int32, np.int64):
        if np.iinfo(kind).min <= low and high <= np.iinfo(kind).max:
            return np.array(array, dtype=kind, order="C")
    raise InputError(f"an entry of {what} is too large: it does not fit in 64 bits")
