"""Setting a figure right, and a whole auction from its outcome."""

import random

import pytest

import kilowatt
from kilowatt.analysis.stepping import Steps
from kilowatt.games.game import go_on, replay
from kilowatt.games.records import from_record, to_record
from kilowatt.powergrid.sales import Sale
from tests.bots.helpers import play_on
from tests.powergrid import invariants
from tests.powergrid.helpers import RUHR, position
from tests.test_invariants import records_and_pickles_round_trip, the_log_can_be_told

HANDS = [{"plants": [4, 5], "fuel": {"coal": 5}, "cities": RUHR[:2]}, {"plants": [6, 7, 8]}, {"money": 21}]


def corrected(*moves):
    game = position(HANDS)
    replay(game, list(moves))
    return game


@pytest.mark.parametrize(
    ("move", "read", "expected"),
    [
        ("set money 1 77", lambda view: view["players"][1]["money"], 77),
        ("SET Fuel 0 Coal 1", lambda view: view["players"][0]["fuel"]["coal"], 1),
        ("set stock oil 3", lambda view: view["fuel_market"]["oil"], 3),
        ("set plant 19 2", lambda view: (view["players"][2]["plants"], view["market"][0]), ([19], 20)),
        ("set plant 6 buried", lambda view: (view["players"][1]["plants"], view["deck"]["buried"]), ([7, 8], [6])),
        ("set house 2 essen", lambda view: (view["houses"]["Essen"], view["players"][2]["money"]), ([2], 21)),
        ("set no_house 0 Munster", lambda view: view["players"][0]["cities"], ["Osnabrück"]),
        ("set order 2 0 1", lambda view: (view["order"], view["to_move"]), ([2, 0, 1], 2)),
        ("set step 2", lambda view: view["step"], 2),
        ("set phase build", lambda view: (view["asked"], view["to_move"]), ("build", 2)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_correction_sets_one_figure_and_stays_in_the_record(move, read, expected):
    assert read(from_record(to_record(corrected(move)), chance="manual").view()) == expected


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("set money 7 1", "0 to 2"),
        ("set money 0", "set money 0 45"),
        ("set fuel 1 uranium 1", "uranium"),
        ("set stock coal 24", "24"),
        ("set plant 19 1", "3 plants"),
        ("set plant 4 out", "coal"),
        ("set house 1 Münster", "Münster"),
        ("set no_house 1 Essen", "Essen"),
        ("set order 0 0 1", "set order"),
    ],
)
def test_a_correction_that_cannot_be_is_refused_and_changes_nothing(move, reason):
    game = corrected()
    with pytest.raises(kilowatt.IllegalMove, match=reason):
        replay(game, [move])
    assert (game.view(), game.moves) == (corrected().view(), [])


def test_a_player_cannot_correct_by_playing():
    with pytest.raises(kilowatt.IllegalMove):
        corrected().play("set money 0 999")


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(6, 60))])
def test_a_game_goes_on_to_its_end_and_its_review_after_random_corrections(seed):
    luck, bot = random.Random(seed), kilowatt.bot("easy", seed=seed)
    game = kilowatt.new_game(["classic", "deluxe", "recharged"][seed % 3], 2 + seed % 4, seed=seed)
    plants, made = [card["number"] for card in game.components()["plants"]], 0
    while game.to_move is not None and game.view()["round"] < 9:
        game.play(bot.choose(game))
        view = game.view()
        owner, fuel = luck.choice([*view["order"], "trust"]), luck.choice(list(view["fuel_market"]))
        city = luck.choice([*view["houses"], *view["players"][0]["building_costs"]] or ["Nowhere"])
        forms = [
            f"money {owner} {luck.randrange(90)}",
            f"fuel {owner} {fuel} {luck.randrange(4)}",
            f"stock {fuel} {luck.randrange(12)}",
            f"plant {luck.choice(plants)} {luck.choice([owner, 'market', 'deck', 'buried', 'out'])}",
            f"{luck.choice(['house', 'no_house'])} {owner} {city}",
            f"order {' '.join(map(str, luck.sample(view['order'], len(view['order']))))}",
            luck.choice([f"step {luck.randint(1, 3)}", f"phase {luck.choice(['auction', 'fuel', 'build', 'power'])}"]),
        ]
        try:
            replay(game, [f"set {luck.choice(forms)}"] if luck.random() < 0.15 else [])
        except kilowatt.IllegalMove:
            continue
        go_on(game, automatic=True)  # a correction may leave a plant to be drawn
        made = sum(move.kind == "set" for move in game.moves)
        invariants.check_tokens_and_houses(game)
    play_on(game, "normal")
    assert made >= 3
    records_and_pickles_round_trip(game)
    the_log_can_be_told(game)
    if seed < 2:
        assert kilowatt.review(game, seat=0, playouts=1)["chances"]


@pytest.mark.parametrize(
    ("buyer", "plant", "price", "still_in"), [(1, 22, 31, [0, 2]), (0, 19, 0, [1, 2]), (1, 20, 20, [2])]
)
def test_a_sale_is_one_entry(buyer, plant, price, still_in):
    game = position()
    Steps(sale=Sale(buyer, plant, price)).take(game)
    bought = game.view()["players"][buyer]
    assert (bought["plants"], bought["money"], game.view()["in_phase"]) == ([plant], 50 - (price or plant), still_in)
    assert game.to_move == kilowatt.CHANCE


@pytest.mark.parametrize(("sale", "reason"), [((2, 22, 30), "21"), ((0, 22, 21), "22"), ((0, 30, 30), "30")])
def test_a_sale_that_cannot_have_happened_is_refused(sale, reason):
    with pytest.raises(kilowatt.IllegalMove, match=reason):
        Steps(sale=Sale(*sale)).take(corrected())
