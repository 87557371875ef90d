"""What holds in every Power Grid position."""

import json
from collections import Counter

import pytest

import kilowatt
from kilowatt.games.drafts import draft, rehearse
from kilowatt.games.game import rules_for, state_of


def check(game):
    """Judged from the view and the components alone."""
    view, parts = game.view(), game.components()
    players = [game.view(seat)["players"][seat] for seat in range(len(view["players"]))]
    owners = [*players, *filter(None, [view["trust"]])]
    _check_tokens(view, parts, players, owners)
    _check_cards(view, parts, owners)
    _check_houses(view, parts, players, owners)
    assert all(player["money"] >= 0 for player in players)
    assert sorted(view["order"]) == list(range(len(players)))


def check_tokens_and_houses(game):
    """What still holds after corrections, which may leave the market any size."""
    view, parts = game.view(), game.components()
    owners = [*view["players"], *filter(None, [view["trust"]])]
    _check_tokens(view, parts, view["players"], owners)
    _check_houses(view, parts, view["players"], owners)


def _check_tokens(view, parts, players, owners):
    for fuel, slots in parts["fuel_prices"].items():
        north, north_slots = view.get("north_market", {}), parts.get("north", {"fuel_prices": {}})["fuel_prices"]
        rows = [(view["fuel_market"][fuel], len(slots)), (north.get(fuel, 0), len(north_slots.get(fuel, [])))]
        assert all(tokens <= size for tokens, size in rows)
        counts = [*(tokens for tokens, _ in rows), view["fuel_supply"][fuel], *(each["fuel"][fuel] for each in owners)]
        assert min(counts) >= 0
        assert sum(counts) == sum(size for _, size in rows)
    for player in players if view["asked"] != "dump" else []:
        storage = Counter({"coal/oil" if "garbage" in parts["fuels"] else "gas/oil": 0})
        for plant in parts["plants"]:
            storage[plant["fuel"]] += plant.get("stores", 2 * plant["burns"]) * (plant["number"] in player["plants"])
        hybrid = next(kind for kind in storage if "/" in kind)
        over = Counter(player["fuel"]) - storage
        assert set(over) <= set(hybrid.split("/"))
        assert over.total() <= storage[hybrid]


def _check_cards(view, parts, owners):
    deck = view["deck"]
    cards = [*view["market"], *deck["unseen"], *deck["buried"], *(n for owner in owners for n in owner["plants"])]
    assert len(cards) == len(set(cards))
    assert set(cards) <= {plant["number"] for plant in parts["plants"]}
    assert 0 <= deck["size"] <= len(deck["unseen"])
    assert view["market"] == sorted(view["market"])
    assert view["on_sale"] == view["market"][: len(view["on_sale"])]
    mines = {plant["number"] for plant in parts["plants"] if plant.get("kind") == "mine"}
    for owner in view["players"]:
        assert len(set(owner["plants"]) - mines) <= parts["max_plants"] + (view["new_plant"] in owner["plants"])
    assert view["trust"] is None or len(set(view["trust"]["plants"]) - mines) <= 3
    if view["to_move"] is not None and view["to_move"] >= 0:
        if {"code": "outgrown_plants"} in parts["rules"]:
            assert all(number > len(player["cities"]) for number in view["market"] for player in view["players"])
        rules = {rule["code"]: rule for rule in parts["rules"]}
        if (
            deck["size"] > 0
            and view["step"] == 3
            and "rules" not in parts["board"]
            and not rules.keys() & {"late_step2", "restock"}
        ):
            assert len(view["market"]) == parts["market_size"] - 2 - ("wide_market" in rules)


def _check_houses(view, parts, players, owners):
    in_play = {city for region in view["regions"] for city in parts["board"]["regions"][region]}
    assert {city: len(holders) for city, holders in view["houses"].items()} == Counter(
        city for owner in owners for city in owner["cities"]
    )
    for city, holders in view["houses"].items():
        assert city in in_play
        assert len(holders) == len(set(holders))
        assert city not in view.get("blocked", [])
        assert len(holders) <= len(parts["slots"][city]["costs"])
        assert len(set(holders) - {"trust"}) <= parts["slots"][city]["open"][view["step"] - 1]
    assert all(len(player["cities"]) <= parts["max_cities"] for player in players)


def check_aids_and_refusals(game):
    """What the aids propose can be played, coming turns can be rehearsed, and every other move has a coded refusal."""
    state, seat, view = state_of(game), game.to_move, game.view(game.to_move)
    aids, legal = json.loads(json.dumps(state.aids(seat))), {str(move) for move in game.legal_moves()}
    assert set(aids["slips"]) <= legal
    if purchase := aids.get("buy", {}).get("one_run"):
        spent = aids["money"] - state_of(draft(game, purchase["moves"])).aids(seat)["money"]
        assert spent == purchase["cost"] or purchase["later"]
    for way in aids.get("run", [])[:3]:
        assert state_of(draft(game, [*way["moves"], "pass"])).aids(seat)["money"] == aids["money"] + way["income"]
    for move in [move for move in legal if move.startswith("build ")][:3]:
        after = state_of(draft(game, [move])).aids(seat)
        city = move.removeprefix("build ")
        assert aids["money"] - after["money"] == view["players"][seat]["building_costs"][city]
        assert aids["money"] - after["money"] == after["build"]["paid"][city]
    for other in range(state.seats):
        for phase in state.turns_ahead(other):
            assert rehearse(game, other, [(phase, [])])[0].legal_moves()
    notation = state.setting.notation
    runs = [move for mixes in notation.runs for move in mixes]
    series = [
        notation.buys,
        notation.builds[::5],
        notation.offers[::7],
        notation.scraps[::7],
        runs[::3],
        *notation.special,
    ]
    for move in [notation.passing, *(move for moves in series for move in moves[:12])]:
        if str(move) not in legal:
            with pytest.raises(kilowatt.IllegalMove) as caught:
                game.play(move)
            assert caught.value._code in rules_for(game).refusals
