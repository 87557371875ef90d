"""House rules: what each does, what is refused, and that any mix of them and of special rules is a sound game."""

import random

import pytest

import kilowatt
from kilowatt.games.catalogue import GAMES
from kilowatt.games.records import from_record, to_record
from kilowatt.powergrid.house_rules import RANGES
from kilowatt.powergrid.rule_kit import rules_on_offer
from tests.bots.helpers import play_on
from tests.games import lively_move
from tests.powergrid import invariants
from tests.test_invariants import records_and_pickles_round_trip, the_log_can_be_told

SHORT = {"start_money": 70, "step2_at": 5, "end_at": 12, "max_plants": 4, "trust": False}


@pytest.mark.parametrize("edition", ["classic", "deluxe", "recharged"])
def test_bots_play_by_the_figures_and_the_record_keeps_them(edition):
    game = kilowatt.new_game(edition, 2, house_rules=SHORT, seed=1)
    assert ([player["money"] for player in game.view()["players"]], game.view()["trust"]) == ([70, 70], None)
    bot, in_step_1 = kilowatt.bot("normal", seed=1), 0
    while game.to_move is not None:
        view = game.view()
        if (view["step"], view["phase"]) == (1, "auction"):
            in_step_1 = max(len(player["cities"]) for player in view["players"])
        game.play(bot.choose(game))
    assert in_step_1 < 5
    assert 12 <= max(len(player["cities"]) for player in game.view()["players"]) < 18
    assert max(len(player["plants"]) for player in game.view()["players"]) == 4
    assert from_record(to_record(game)).view() == game.view()
    assert to_record(game)["options"]["house_rules"] == SHORT


def test_the_trust_can_join_classic():
    game = play_on(kilowatt.new_game("classic", 2, house_rules={"trust": True, "end_at": 8}, seed=1), "normal")
    assert game.view()["trust"]["plants"]


def test_plants_are_left_out_changed_and_added():
    plants = [{"number": 4, "powers": 3}, {"number": 55, "fuel": "Oil", "burns": 1, "powers": 8}]
    game = kilowatt.new_game(house_rules={"without_plants": [3, 50], "plants": plants}, seed=1)
    cards = {card["number"]: (card["fuel"], card["burns"], card["powers"]) for card in game.components()["plants"]}
    assert (cards[4], cards[55], {3, 50} & cards.keys()) == (("coal", 2, 3), ("oil", 1, 8), set())
    assert game.view()["market"][0] == 4


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"house_rules": {"end_at": 0}}, "end_at"),
        ({"house_rules": {"end_at": "12"}}, "end_at"),
        ({"house_rules": {"start_money": True}}, "start_money"),
        ({"house_rules": {"ends_at": 12}}, "end_at"),
        ({"house_rules": {"step2_at": 12, "end_at": 10}}, "Step 2"),
        ({"house_rules": {"end_at": 22}, "players": 3}, "21"),
        ({"house_rules": {"step2_at": 3}, "first_game": True}, "step2_at"),
        ({"house_rules": {"trust": True}}, "Trust"),
        ({"house_rules": {"without_plants": [41]}}, "41"),
        ({"house_rules": {"without_plants": [*range(3, 41)]}}, "plants"),
        ({"house_rules": {"plants": [{"number": 55}]}}, "55"),
        ({"house_rules": {"plants": [{"number": 4}], "without_plants": [4]}}, "4"),
        ({"house_rules": {"end_at": 12}, "game": "future-energy"}, "house_rules"),
    ],
    ids=str,
)
def test_what_cannot_work_is_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=reason):
        kilowatt.new_game(**options)


def random_house_rules(luck, numbers):
    rules = {key: luck.randint(least, min(most, 150)) for key, (least, most) in RANGES.items() if luck.random() < 0.4}
    if luck.random() < 0.15:
        rules["trust"] = luck.random() < 0.5
    if luck.random() < 0.4:
        rules["without_plants"] = luck.sample(numbers, luck.choice([1, 3, 12, 25]))
    if luck.random() < 0.4:
        figures = [{"powers": luck.randint(1, 9)}, {"fuel": "oil", "burns": luck.randint(1, 3)}, {"fuel": "none"}]
        kept = [number for number in numbers if number not in rules.get("without_plants", [])]
        rules["plants"] = [{"number": number, **luck.choice(figures)} for number in luck.sample(kept, 6)]
    return rules


def random_special_rule(luck, board):
    """Its example, moved to this board."""
    offer, cities = luck.choice(rules_on_offer()), list(board["cities"])
    own = {"city": cities[0], "cities": luck.sample(cities, 3), "regions": luck.sample(list(board["regions"]), 1)}
    board |= {key: dict.fromkeys(cities, 3) if key == "entry_costs" else rows for key, rows in offer["tables"].items()}
    return offer["example"] | {each["key"]: own[each["kind"]] for each in offer["figures"] if each["kind"] in own}


def ends_or_is_refused(seed):
    """Gives whether it was played."""
    luck = random.Random(seed)
    edition, players = luck.choice(["classic", "deluxe", "recharged"]), luck.randint(2, 6)
    board = luck.choice(GAMES[edition].offer()["boards"])["id"]
    numbers = [card["number"] for card in kilowatt.new_game(edition).components()["plants"]]
    if seed % 2:
        board = GAMES[edition].export_board(GAMES[edition].offer()["boards"][0]["id"])
        board = board | {"id": "mixed"}
        board["rules"] = [random_special_rule(luck, board) for _ in range(luck.randint(1, 4))]
    try:
        game = kilowatt.new_game(
            edition, players, board=board, house_rules=random_house_rules(luck, numbers), seed=seed
        )
    except ValueError as refusal:
        assert len(str(refusal)) > 20  # noqa: PT017
        return False
    bot = kilowatt.bot(luck.choice(["easy", "normal"]), seed=seed) if seed % 3 else None
    while game.to_move is not None:
        game.play(bot.choose(game) if bot else lively_move(game, luck))
        if luck.random() < 0.02:
            invariants.check(game)
    invariants.check(game)
    records_and_pickles_round_trip(game)
    the_log_can_be_told(game)
    return True


@pytest.mark.parametrize("lot", [0, 1, *(pytest.param(lot, marks=pytest.mark.long) for lot in range(2, 20))])
def test_random_house_rules_and_special_rules_end_or_are_refused(lot):
    assert sum(map(ends_or_is_refused, range(25 * lot, 25 * lot + 25))) >= 5


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_the_bots_that_look_ahead_play_an_odd_table(level):
    rules = {"start_money": 400, "end_at": 6, "max_plants": 6, "plants": [{"number": 60, "fuel": "none", "powers": 9}]}
    game, bot = (
        kilowatt.new_game("classic", 2, house_rules=rules, seed=1),
        kilowatt.bot(level, seed=1, **({"playouts": 2} if level == "expert" else {})),
    )
    while game.to_move is not None:
        game.play(bot.choose(game))
    assert max(len(player["cities"]) for player in game.view()["players"]) >= 6
