"""Income and actions."""

import pytest

from tests.futureenergy.helpers import each, idle, legal, play, player, position, refused, task, why

RICH = {"money": 20, "engineers": 2}


def test_income_is_three_and_one_for_each_investor():
    game = position(hands=[{}, {}, {"investors": 2}])
    assert each(game, "money") == [5, 2, 2]
    assert each(idle(game, 2), "money") == [5, 5, 7]


def test_turns_go_round_in_order():
    game = position()
    assert [(idle(game, 1).to_move, game.view()["round"]) for _ in range(3)] == [(1, 1), (2, 1), (0, 2)]


def test_the_actions_end_by_themselves_after_the_last():
    assert task(play(position(), "line Lyon Paris")) == "move"


def test_each_engineer_gives_another_action():
    game = idle(position(hands=[{}, {"engineers": 1}]), 1)
    assert task(play(game, "line Lyon Paris")) == "action"
    assert task(play(game, "contract 1", "draw 9")) == "move"


def test_each_kind_of_action_is_taken_once():
    game = play(position(hands=[RICH]), "line Lyon Paris")
    assert why(game, "line Basel Lyon") == "action_repeated"
    play(game, "contract 1", "draw 9")
    assert why(game, "contract 2") == "action_repeated"
    assert legal(game, "lines")


def test_a_player_with_an_action_left_is_asked_even_if_only_pass_is_legal():
    game = position(hands=[{"money": 0}])
    assert (task(game), legal(game)) == ("action", ["pass"])


def test_a_line_costs_one_and_needs_an_empty_link():
    game = position(lines={"Basel Lyon": [1]})
    assert why(game, "line Basel Lyon") == "link_taken"
    game.play("line Lyon Paris")
    assert game.view()["lines"] == {"Basel Lyon": [1], "Lyon Paris": [0]}
    assert (player(game)["money"], player(game)["lines_left"]) == (4, 14)


def test_the_first_of_two_lines_pays_and_the_second_cannot_be_declined():
    game = play(position(), "lines Lyon Paris")
    assert player(game)["money"] == 0
    assert why(game, "pass") == "asked_second_line"
    assert why(game, "line Lyon Paris") == "link_taken"
    assert player(play(game, "line Berlin Praha"))["lines_left"] == 13


@pytest.mark.parametrize(
    ("hand", "move", "message"),
    [
        ({"money": 4}, "lines Lyon Paris", "two lines cost 5, you have 4"),
        ({"money": 0}, "line Lyon Paris", "a line costs 1, you have 0"),
        ({"lines_left": 1}, "lines Lyon Paris", "that needs 2 of your lines, you have 1 left"),
        ({"money": 3}, "contract 4", "contract 4 costs 4, you have 3"),
        ({"plants_left": 1}, "contract 1", "contract 1 needs 2 plants, you have 1 left"),
        ({}, "contract 9", "contract 9 is not in the offer"),
        ({}, "go Lyon", "the actions come first: take one, or pass to end them"),
    ],
)
def test_a_refused_action_names_the_figures(hand, move, message):
    assert str(refused(position(hands=[hand]), move)) == message


def test_two_lines_need_two_empty_links():
    links = [" ".join(link) for link in position().components()["board"]["links"]]
    game = position(lines={link: [1] for link in links[1:]})
    assert why(game, f"lines {links[0]}") == "no_empty_links"
    assert legal(game, "line") == [f"line {links[0]}"]


def test_a_contract_costs_its_place_and_the_dearer_ones_slide_down():
    game = play(position(offer=[1, 2, 17, 4]), "contract 17")
    assert (player(game)["money"], player(game)["plants_left"]) == (2, 11)
    assert player(game)["contracts"]["17"] == ["coal", "gas", "oil"]
    assert (game.view()["phase"], task(game)) == ("action", "draw")
    assert play(game, "draw 9").view()["offer"] == [1, 2, 4, 9]


def test_nothing_is_drawn_from_an_empty_pile():
    game = play(position(pile_size=0), "contract 2")
    assert (task(game), game.view()["offer"]) == ("move", [1, 3, 4])


def test_a_player_without_a_contract_must_take_one_first():
    game = position(hands=[{"contracts": [], "money": 2}])
    assert legal(game) == ["contract 1", "contract 2"]
    assert why(game, "pass") == why(game, "line Lyon Paris") == "contract_first"


def test_no_contract_is_forced_if_none_can_be_taken():
    assert "pass" in legal(position(hands=[{"contracts": [], "plants_left": 1}]))


def test_no_contract_is_forced_after_the_first_action():
    hand = {**RICH, "contracts": {1: ["investor"]}, "jokers": 3}
    game = play(position(modules=[2], orders=[5], hands=[hand]), "order 5", "clear 1 investor", "reveal 6")
    assert player(game)["contracts"] == {}
    assert "pass" in legal(game)
