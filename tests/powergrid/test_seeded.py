"""A seed keeps its game. The first release made the fixture, but for the games of `hard`, which may grow stronger."""

import json
from pathlib import Path

import pytest

from tests.powergrid.seeded import digest

DIGESTS = json.loads((Path(__file__).parents[1] / "fixtures" / "seeded-games.json").read_bytes())
QUICK = [name for name in DIGESTS if "hard" not in name][::5]


@pytest.mark.parametrize("name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.long) for n in DIGESTS])
def test_a_seeded_game_is_the_same(name):
    assert digest(name) == DIGESTS[name]
