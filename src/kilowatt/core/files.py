"""Reading JSON as any editor saves it, and writing files without ever leaving half of one."""

import json
import os
import stat
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kilowatt.core.spelling import printable, quote

_DEEPEST = 12


def read_json(path: str | os.PathLike[str], what: str, limit: int) -> Any:
    """The JSON in a file of at most `limit` bytes. Any fault is a ValueError that speaks of `what`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ValueError(f"cannot read {printable(str(path))}: {error.strerror}") from None
    return parse_json(data, what, limit)


def parse_json(data: bytes, what: str, limit: int) -> Any:
    if len(data) > limit:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise ValueError(f"{what} is larger than {size}")
    text = _decode(data, what).strip("\ufeff\x1a\0")
    if not text.strip():
        raise ValueError(f"{what} is empty")
    try:
        value = json.loads(text, object_pairs_hook=_unique_keys, parse_int=_short_int)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"{what} is not valid JSON at {where}: {_cause(error)}") from None
    except RecursionError:
        raise ValueError(f"{what} is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"{what} {error}") from None
    _check_depth(value, what)
    return value


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "it ends too early"
    if before.endswith(",") and rest[0] in "]}":
        return "there is a trailing comma"
    if rest.startswith(("//", "/*", "#")):
        return "comments are not allowed"
    return f"{error.msg.removesuffix(' at').lower()} at {quote(rest.splitlines()[0])}"


def _decode(data: bytes, what: str) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and error.reason != "unexpected end of data":
            return data.decode("cp1252", errors="replace")  # what Windows editors call ANSI
        raise ValueError(f"{what} is cut short or is not text") from None


def _unique_keys(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"has the key {quote(key)} twice")
        found[key] = value
    return found


def _short_int(digits: str) -> int:
    if len(digits) > 100:
        raise ValueError("holds a number that is far too long")
    return int(digits)


def _check_depth(value: Any, what: str) -> None:
    level = [value]
    for _ in range(_DEEPEST):
        nests = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        level = [item for nest in nests for item in nest]
    if level:
        raise ValueError(f"{what} is nested too deeply")


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file in one step, keeping its permissions. A failure leaves the old one, and names `path`."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".kilowatt-{os.urandom(6).hex()}.tmp"
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device cannot be replaced
            Path(path).write_text(text, "utf-8")
            return
        with scratch.open("x", encoding="utf-8", newline="\n") as file:
            try:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
                if target.exists():
                    scratch.chmod(stat.S_IMODE(target.stat().st_mode))
                file.close()
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None
