"""A tiny league, end to end. It needs PyTorch."""

import json
import shutil

import pytest

import kilowatt
from training.powergrid.versions import SHIPPED, Version

pytestmark = pytest.mark.training


@pytest.fixture(scope="module")
def league():
    from training.powergrid import league

    return league


def tiny(league, folder, **where):
    effort = league.Effort(20, 1, 1, teaching_steps=1, teaching_rounds=4, gate_games=1, exploiting_steps=0)
    return league.League(folder, effort, **where)


def test_a_league_goes_on_after_a_kill_and_comes_to_the_same(league, tmp_path, monkeypatch):
    monkeypatch.setattr(league, "LOTS", 2)
    best = tiny(league, tmp_path / "whole").run(1, afresh=True)
    shutil.copytree(tmp_path / "whole", tmp_path / "killed")
    whole, killed = (tmp_path / name / "generation-1" for name in ("whole", "killed"))
    for name in ("full_games-1.npz", "evaluator.json", "styles.json", "gate.json"):
        (killed / name).unlink()
    (killed / "full_games-1.part").write_bytes(b"cut off")
    kept = (killed / "full_games-0.npz").stat().st_mtime_ns
    assert tiny(league, tmp_path / "killed").run(1, afresh=True).name == best.name
    assert (killed / "full_games-0.npz").stat().st_mtime_ns == kept
    for name in ("evaluator.json", "styles.json", "gate.json"):
        assert (killed / name).read_text() == (whole / name).read_text()
    assert (whole / "styles.json").read_text() != (SHIPPED / "styles.json").read_text()
    game = kilowatt.new_game(seed=1)
    assert Version(1, str(whole)).choose(game) in game.legal_moves()


def test_a_league_runs_on_a_cluster(league, tmp_path, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(league, "LOTS", 2)
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        tiny(league, tmp_path, cluster=cluster.scheduler_address).run(1)
    assert 0 <= json.loads((tmp_path / "generation-1/gate.json").read_text())["win_rate"] <= 1


@pytest.mark.parametrize(("won", "best"), [(0.25, "generation-0"), (0.3, "generation-1")])
def test_only_a_version_that_beats_the_best_takes_its_place(league, tmp_path, monkeypatch, won, best):
    monkeypatch.setattr(league.League, "_play", lambda *_: None)
    (folder := tmp_path / "generation-1").mkdir()
    for name in ("evaluator.json", "styles.json"):
        shutil.copy(SHIPPED / name, folder)
    (folder / "gate.json").write_text(json.dumps({"win_rate": won}))
    assert tiny(league, tmp_path).run(1).name == best


def test_fitting_finds_who_wins_and_how_long_it_takes():
    import random

    from kilowatt.bots.network import Features, Network, softmax
    from training import fitting
    from training.games import Game, gathered

    def game(luck):
        length, marks = luck.randrange(2, 6), luck.sample(range(50), 3)
        positions = [[[length - at, luck.randrange(4)], *[[mark, 0] for mark in marks]] for at in range(length)]
        return Game(positions, [0, 1, 0], [float(mark == max(marks)) for mark in marks])

    features, luck = Features(1, ["left", "noise"], ["mark", "nothing"]), random.Random(1)
    weights = fitting.fit(fitting.untrained(features, [16, 8]), gathered(game(luck) for _ in range(5000)), 5, 0.02)
    outputs = Network(json.loads(fitting.as_text(weights)), features).outputs([[3, 1], [10, 0], [30, 0], [20, 0]])
    assert softmax([score for score, _ in outputs])[1] > 0.9
    assert sum(left for _, left in outputs) / 3 == pytest.approx(3, abs=0.4)
