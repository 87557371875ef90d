import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts

import kilowatt
import kilowatt.envs.openspiel
from kilowatt.envs.encoding import Encoding
from kilowatt.envs.episode import Episode
from tests.envs.helpers import TABLES


def load(table, **more):
    params = {**TABLES[table], **more}
    if "modules" in params:
        params["modules"] = int("".join(map(str, params["modules"])))
    return pyspiel.load_game("kilowatt", params)


def advance(state, steps, seed=0):
    luck = random.Random(seed)
    for _ in range(steps):
        state.apply_action(luck.choice(state.legal_actions()))
    return state


CHECKED = [pytest.param(table, "moves", marks=[pytest.mark.long] * table.endswith("6")) for table in TABLES]


@pytest.mark.parametrize(("table", "actions"), [*CHECKED, ("recharged-2", "plans"), ("future-energy-2", "plans")])
def test_openspiels_own_check_passes(table, actions):
    pyspiel.random_sim_test(load(table, actions=actions), num_sims=1, serialize=True, verbose=False)


def test_openspiels_mcts_bot_finishes_a_game():
    game = load("classic-2", first_game=True)
    luck = np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 2, mcts.RandomRolloutEvaluator(1, luck), random_state=luck)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(luck.choice(actions, p=odds))
        else:
            state.apply_action(bot.step(state) if state.current_player() == 0 else luck.choice(state.legal_actions()))
    assert sorted(state.returns()) == [-1, 1]


def test_the_defaults_are_fixed_and_the_name_loads_again():
    game = pyspiel.load_game("kilowatt")
    view = game.new_initial_state().game.view()
    assert (view["game"], view["board"], view["order"]) == ("classic", "germany", [0, 1, 2, 3])
    assert view["regions"] == ["north-west", "north-east", "west", "south-west"]
    assert pyspiel.load_game(str(game)).new_initial_state().game.view() == view


@pytest.mark.parametrize("between", [",", ";"])
def test_regions_and_order_are_lists_in_a_string(between):
    regions = ["west", "south-west", "east"]
    game = load("classic-2", regions=between.join(regions), order=between.join("10"))
    view = pyspiel.load_game(str(game)).new_initial_state().game.view()
    assert (view["regions"], view["order"]) == (regions, [1, 0])


@pytest.mark.parametrize("table", ["classic-2", "deluxe-2"])  # a seat moves first in one, and chance in the other
@pytest.mark.parametrize("action", [40, 10**6])
def test_an_illegal_action_raises_and_changes_nothing(table, action):
    state = load(table).new_initial_state()
    with pytest.raises(kilowatt.IllegalMove):
        state.apply_action(action)
    assert state.history() == state.game.moves == []


@pytest.mark.parametrize("actions", ["moves", "plans"])
def test_clones_and_serialised_states_go_on_alike_and_apart(actions):
    game = load("deluxe-6", actions=actions)
    state = advance(game.new_initial_state(), 11)
    before = str(state)
    clone = advance(state.clone(), 30)
    _, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert str(state) == before
    assert str(advance(restored, 30)) == str(advance(state, 30)) == str(clone)


def test_the_encoding_is_that_of_the_other_adapters():
    state = advance(load("classic-6").new_initial_state(), 3)
    episode = Episode(Encoding(state.game, "moves"), state.game)
    seat = state.current_player()
    assert np.array_equal(state.observation_tensor(seat), episode.observation(seat))
    assert np.array_equal(state.legal_actions_mask(), episode.mask(seat))


def test_a_certificate_is_in_its_owners_information_state_only():
    state = load("future-energy-2").new_initial_state()
    while not (state.is_chance_node() and state.action_to_string(state.legal_actions()[0]).startswith("co2")):
        advance(state, 1, seed=len(state.history()))
    owner = state.game.view()["active"]
    low, high = (state.child(action) for action in state.legal_actions()[:2])
    for read in ("information_state_string", "observation_string", "observation_tensor"):
        assert getattr(low, read)(owner) != getattr(high, read)(owner)
        assert getattr(low, read)(1 - owner) == getattr(high, read)(1 - owner)
