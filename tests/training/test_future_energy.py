"""The commands that give Future Energy's bots their weights."""

import json
import random
import sys

import pytest

from kilowatt.bots.futureenergy.features import FEATURES
from kilowatt.bots.futureenergy.style import read_styles
from kilowatt.bots.network import Network
from training.futureenergy.play import games


def test_a_game_to_learn_from_has_one_position_for_each_turn():
    (game,) = games(1, None, random.Random(1))
    seats, active = len(game.kinds), FEATURES.seat.index("active")
    movers = [[row[active] for row in rows[1:]].index(1) for rows in game.positions]
    assert sorted(movers[:seats]) == list(range(seats))
    assert movers == movers[:seats] * (len(movers) // seats)
    assert sum(game.result) == pytest.approx(1)


@pytest.mark.training
def test_the_judge_is_fitted_in_stages_and_a_second_run_goes_on_from_them(tmp_path):
    from training.futureenergy.__main__ import train

    first = train(tmp_path, [20], seed=1)
    played = (tmp_path / "0.npz").stat().st_mtime_ns
    second = train(tmp_path, [20, 2], seed=1)
    assert (tmp_path / "0.npz").stat().st_mtime_ns == played
    assert (tmp_path / "0.json").read_text() == first != second
    (game,) = games(1, None, random.Random(1))
    assert len(Network(json.loads(second), FEATURES).outputs(game.positions[0])) == len(game.kinds)


@pytest.mark.training
@pytest.mark.filterwarnings("ignore:Could not import matplotlib")
def test_tuning_prints_a_whole_style(monkeypatch, capsys):
    from training.futureenergy.styles import main

    monkeypatch.setattr(sys, "argv", ["styles", "--generations", "1", "--games", "1"])
    main()
    tuned, hard = json.loads(capsys.readouterr().out), read_styles()["hard"]
    assert tuned.keys() == hard.keys()
    assert tuned != hard
