"""The shipped puzzles, which `scripts/find_puzzles.py` makes."""

import json
from functools import cache
from pathlib import Path

from kilowatt.core.protocol import Json

FILE = Path(__file__).with_name("puzzles.json")


@cache
def puzzles() -> list[Json]:
    """The easiest first. Each has a `record`, a `grade` from 1 to 3, a `solution`, its `stake`, and `reasons`."""
    found: list[Json] = json.loads(FILE.read_bytes())
    return found
