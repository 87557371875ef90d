"""Private. Naming the extra that brings a missing library."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Around imports that come with an extra."""
    try:
        yield
    except ImportError as error:
        missing = error.name or "a library"
        message = f"{missing} is missing; it comes with the extra '{extra}': pip install 'kilowatt[{extra}]'"
        raise ModuleNotFoundError(message, name=error.name) from None
