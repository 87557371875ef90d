"""What holds in every position of Future Energy. The view is checked against the components and the history."""

from collections import Counter


def check(game):
    view, parts = game.view(), game.components()
    history = [(move.kind, *move.args) for move in game.moves]
    for seat, player in enumerate(view["players"]):
        check_player(view, parts, seat, player)
    check_tiles(view, parts, history)
    check_cards(view, parts, history)
    check_certificates(game, parts, history)
    assert all(len(owners) == len(set(owners)) <= 2 for owners in view["lines"].values())
    assert not view["tiles"].keys() & view["plants"].keys()


def check_player(view, parts, seat, player):
    built = sum(seats.count(seat) for seats in view["plants"].values())
    waiting = sum(map(len, player["contracts"].values()))
    assert built + waiting + player["plants_left"] == parts["each_player"]["plants"]
    assert (
        sum(seat in owners for owners in view["lines"].values()) + player["lines_left"] == parts["each_player"]["lines"]
    )
    assert min(player["money"], player["plants_left"], player["lines_left"], player["jokers"]) >= 0
    assert all(0 <= player[role] <= most for role, most in parts["most_held"].items())
    for card, symbols in player["contracts"].items():
        assert Counter() < Counter(symbols) <= Counter(parts["contracts"][card]["symbols"])


def check_tiles(view, parts, history):
    """Each tile is in the bag, on the board or built on, and players hold only tiles that were built on."""
    placed = Counter(parts["tiles"][move[2]]["kind"] for move in history if move[0] == "tile")
    assert placed + Counter(view["bag"]) == dict.fromkeys(parts["kinds"], parts["tiles_of_each_kind"])
    on_board = Counter(parts["tiles"][tile]["kind"] for tile in view["tiles"].values())
    assert on_board <= placed
    assert (placed - on_board).total() == len(view["plants"]) - 1
    held = Counter()
    for player in view["players"]:
        held += Counter(investor=player["investors"], engineer=player["engineers"], nuclear=player["rail_passes"])
        held += Counter(player["tiles"])
    assert held <= placed - on_board
    if 2 in view["modules"] and not any(move[0] == "order" for move in history):
        assert held == placed - on_board


def check_cards(view, parts, history):
    players = view["players"]
    owned = [int(card) for player in players for card in [*player["contracts"], *player["finished"]]]
    assert sorted(owned + view["offer"] + view["unseen_contracts"]) == list(range(1, 25 + len(players)))
    assert view["pile"] + sum(move[0] == "draw" for move in history) == {2: 12, 3: 17, 4: 22}[len(players)]
    filled = [order for player in players for order in player["orders"]]
    assert sorted(filled + view["orders"] + view["unseen_orders"]) == sorted(map(int, parts["orders"]))


def check_certificates(game, parts, history):
    seats = range(len(game.view()["players"]))
    held = Counter(value for seat in seats for value in game.view(seat)["players"][seat]["co2"])
    assert held == Counter(int(move[1]) for move in history if move[0] == "co2") <= Counter(parts["co2"])
    assert held.total() + game.view()["co2_left"] == len(parts["co2"])
