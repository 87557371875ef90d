"""What holds in every Power Grid position, judged from the view and the components alone."""

from collections import Counter


def check(game):
    view, parts = game.view(), game.components()
    players = [game.view(seat)["players"][seat] for seat in range(len(view["players"]))]
    owners = [*players, *filter(None, [view["trust"]])]
    _check_tokens(view, parts, players, owners)
    _check_cards(view, parts, owners)
    _check_houses(view, parts, players, owners)
    assert all(player["money"] >= 0 for player in players)
    assert sorted(view["order"]) == list(range(len(players)))


def _check_tokens(view, parts, players, owners):
    for fuel, slots in parts["fuel_prices"].items():
        counts = [view["fuel_market"][fuel], view["fuel_supply"][fuel], *(owner["fuel"][fuel] for owner in owners)]
        assert min(counts) >= 0
        assert sum(counts) == len(slots)
    for player in players if view["asked"] != "dump" else []:
        storage = Counter()
        for plant in parts["plants"]:
            storage[plant["fuel"]] += 2 * plant["burns"] * (plant["number"] in player["plants"])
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
    for owner in owners:
        assert len(owner["plants"]) <= parts["max_plants"] + (view["new_plant"] in owner["plants"])
    if view["to_move"] is not None and view["to_move"] >= 0:
        if {"code": "outgrown_plants"} in parts["rules"]:
            assert all(number > len(player["cities"]) for number in view["market"] for player in view["players"])
        if deck["size"] > 0 and view["step"] == 3:
            assert len(view["market"]) == 6


def _check_houses(view, parts, players, owners):
    in_play = {city for region in view["regions"] for city in parts["board"]["regions"][region]}
    assert {city: len(holders) for city, holders in view["houses"].items()} == Counter(
        city for owner in owners for city in owner["cities"]
    )
    for city, holders in view["houses"].items():
        assert city in in_play
        assert len(holders) == len(set(holders))
        assert len([holder for holder in holders if holder != "trust"]) <= view["step"]
    assert all(len(player["cities"]) <= parts["max_cities"] for player in players)
