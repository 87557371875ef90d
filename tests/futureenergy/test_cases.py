"""Whole games with known answers."""

from pathlib import Path

import pytest

from tests.cases import play_case, read_cases
from tests.futureenergy.invariants import check


@pytest.mark.parametrize("case", read_cases(Path(__file__).with_name("games.jsonl")))
def test_a_whole_game(case):
    check(play_case(case))
