"""Checks of values that came from a caller, a file or a request. Each raises a ValueError that says what is allowed."""

import operator
from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from kilowatt.core.chance import Lot
from kilowatt.core.spelling import Names, quote


def whole(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():  # as spreadsheets and some JSON writers put it
        value = int(value)
    if type(value) is int and least <= value <= most:  # the test of a protocol below is a hundred times dearer
        return value
    if isinstance(value, SupportsIndex) and not isinstance(value, bool) and least <= operator.index(value) <= most:
        return operator.index(value)
    raise ValueError(f"{what} must be a whole number from {least} to {most}, not {quote(value)}")


def switch(value: object, what: str) -> bool:
    if isinstance(value, bool):
        return value
    raise ValueError(f"{what} must be true or false, not {quote(value)}")


def listed(value: object, what: str) -> list[object]:
    if isinstance(value, list | tuple | range):
        return list(value)
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    raise ValueError(f"{what} must be a list, not {quote(value)}")


def mapping(value: object, what: str) -> Mapping[object, object]:
    if isinstance(value, Mapping):
        return value
    raise ValueError(f"{what} must be an object, not {quote(value)}")


def fields(value: object, what: str, required: Iterable[str] = (), optional: Iterable[str] = ()) -> dict[str, object]:
    """An object with known keys, in any letter case. A null counts as left out."""
    needed = list(required)
    keys = Names([*needed, *optional])
    found: dict[str, object] = {}
    for key, item in mapping(value, what).items():
        name = keys.require(key, f"key in {what}:")
        if name in found:
            raise ValueError(f"{what} has {name} twice")
        if item is not None:
            found[name] = item
    if missing := [name for name in needed if name not in found]:
        raise ValueError(f"{what} lacks {', '.join(missing)}")
    return found


def turn_order(value: object, seats: int, lot: Lot) -> list[int]:
    """The `order` option: every seat once, or by lot for None."""
    if value is None:
        return lot.shuffled(list(range(seats)), "order")
    order = [whole(seat, "a seat in order", 0, seats - 1) for seat in listed(value, "order")]
    if sorted(order) != list(range(seats)):
        raise ValueError(f"order must list each of the seats 0 to {seats - 1} once")
    return order
