"""Every figure of every reason is what the engine shows in the playout that it is taken from."""

import json
import random

import pytest

import kilowatt
from kilowatt.analysis.decisions import decisions_of
from kilowatt.analysis.reasons import PLAIN, Explainer
from kilowatt.bots.families import strategy_for
from kilowatt.games.game import state_of
from kilowatt.games.history import position
from tests.analysis import audit
from tests.bots.helpers import play_on

POSITIONS = 40  # of each game
GAMES = [
    ("classic", {"players": 4}),
    ("classic", {"players": 3, "board": "korea"}),
    ("deluxe", {"players": 2}),
    ("recharged", {"players": 5}),
    ("future-energy", {"players": 3, "modules": [1, 2, 3]}),
    ("future-energy", {"players": 2}),
]


def checker(game):
    return audit.check_future_energy if "task" in game.view() else audit.check_power_grid


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in (2, 3, 4))])
@pytest.mark.parametrize(("name", "options"), GAMES, ids=str)
def test_every_figure_is_the_engines(name, options, seed):
    whole, luck, codes = play_on(kilowatt.new_game(name, seed=seed, **options), "normal"), random.Random(seed), []
    strategy = strategy_for(whole)
    choices = [each for each in decisions_of(whole) if len(strategy.plans(each.state)) > 1]
    for decision in luck.sample(choices[:-8], POSITIONS - 8) + choices[-8:]:
        game = position(whole, decision.before)
        first, *others = strategy.plans(decision.state)
        explainer, other = Explainer(game, state_of(game), seed), luck.choice(others)
        found = explainer.evidence(first, other) + explainer.evidence(other, first)
        for evidence in found:
            checker(game)(game, evidence)
            codes.append(evidence.finding.code)
        for evidence in found[:1]:
            audit.check_line(game, evidence.other)
    assert len(codes) >= POSITIONS / 2
    assert len(set(codes)) >= 7


@pytest.mark.parametrize("name", ["classic", "future-energy"])
def test_the_audit_notices_any_wrong_figure_and_analyse_tells_only_audited_ones(name, monkeypatch):
    whole, told = play_on(kilowatt.new_game(name, players=3, seed=1), "normal"), []
    evidence_for = Explainer.evidence
    monkeypatch.setattr(Explainer, "evidence", lambda *plans: told.extend(found := evidence_for(*plans)) or found)
    counted = 0
    for decision in decisions_of(whole)[20:32]:
        game = position(whole, decision.before)
        told.clear()
        plans = json.loads(json.dumps(kilowatt.analyse(game, playouts=12, seed=1)))
        audited = [(each.finding.code, {"seat": game.to_move, **each.finding.figures}) for each in told]
        for plan in plans:
            assert 1 <= len(plan["reasons"]) <= 3
            assert all(r["code"] in PLAIN or (r["code"], r["figures"]) in audited for r in plan["reasons"])
        for evidence in told:
            checker(game)(game, evidence)
            for key in {"powered", "fuel_cost", "price", "cities", "count"} & evidence.finding.figures.keys():
                figures = evidence.finding.figures | {key: evidence.finding.figures[key] + 1}
                with pytest.raises(AssertionError):
                    checker(game)(game, evidence._replace(finding=evidence.finding._replace(figures=figures)))
                counted += 1
    assert counted > 0


@pytest.mark.parametrize(
    ("name", "options"), [("classic", {"hidden_money": True}), ("future-energy", {"modules": [1, 2, 3]})]
)
def test_analysis_uses_only_what_the_seat_may_know(name, options):
    whole = play_on(kilowatt.new_game(name, players=3, seed=1, **options), "easy")
    game = position(whole, decisions_of(whole)[25].before)
    twin = game.sample(game.to_move, seed=5)
    assert kilowatt.analyse(twin, playouts=6, seed=1) == kilowatt.analyse(game, playouts=6, seed=1)


def test_an_auction_shows_what_the_plant_is_worth():
    game = kilowatt.new_game("classic", players=3, seed=1)
    game.play("offer 4")
    game.play("bid 4")
    best = kilowatt.analyse(game, playouts=6, seed=1)[0]
    assert best.keys() >= {"moves", "limit", "text", "chance", "margin", "reasons"}
    assert best["worth"]["plant"] == 4
    assert best["worth"]["price"] == best["limit"] if best["limit"] else best["worth"]["price"] < 5
