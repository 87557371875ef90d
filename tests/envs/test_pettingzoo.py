import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, seed_test

import kilowatt
from kilowatt.envs import PolicyBot
from kilowatt.envs.pettingzoo import env
from tests.envs.helpers import TABLES

# The checks warn of any observation that is a dict, though PettingZoo's own masked games use one.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")


@pytest.mark.parametrize("actions", ["moves", "plans"])
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_own_checks_pass(table, actions):
    api_test(env(actions=actions, **TABLES[table]), num_cycles=100 if actions == "moves" else 20)
    seed_test(lambda: env(actions=actions, **TABLES[table]), num_cycles=10)


@pytest.mark.long
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_api_test_passes_over_whole_games(table):
    api_test(env(**TABLES[table]), num_cycles=10_000)


def last_legal(observation, mask):
    return np.flatnonzero(mask)[-1]


def play(table, policy=last_legal):
    paid = {}
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        if over:
            paid[agent] = reward
        else:
            assert reward == 0
        table.step(None if over else policy(seen["observation"], seen["action_mask"]))
    return paid


@pytest.mark.parametrize("game", ["classic", "future-energy"])
def test_every_seat_is_paid_at_the_end(game):
    table = env(game, players=3, actions="plans")
    table.reset(seed=3)
    paid = play(table)
    places = table.game.view()["result"]["places"]
    assert places.count(1) == 1
    assert paid == {f"player_{seat}": 1 if place == 1 else -0.5 for seat, place in enumerate(places)}
    assert table.agents == []


@pytest.mark.parametrize(
    ("game", "actions"), [("classic", "plans"), ("future-energy", "plans"), ("future-energy", "moves")]
)
def test_a_policy_bot_plays_as_its_policy_does_in_the_environment(game, actions):
    def policy(observation, mask):
        legal = np.flatnonzero(mask)
        return legal[int(observation.sum() * 1000) % len(legal)]

    table = env(game, players=2, actions=actions)
    table.reset(seed=5)
    twin = table.game
    play(table, policy)
    bots = [PolicyBot(policy, actions) for _ in range(2)]
    while twin.to_move is not None:
        twin.play(bots[twin.to_move].choose(twin.sample(twin.to_move)))
    assert twin.moves == table.game.moves


def test_a_seed_fixes_the_later_episodes_too():
    def deals(seed):
        table = env("deluxe")
        table.reset(seed=seed)
        first = table.game.moves
        table.reset()
        return first, table.game.moves

    assert deals(1) == deals(1) != deals(2)
    assert deals(1)[0] != deals(1)[1]


@pytest.mark.parametrize("action", [0, -1, 10**6, None, 1.5, "offer 3", np.int64(0)])
def test_an_illegal_action_raises_and_changes_nothing(action):
    table = env("classic")
    table.reset(seed=0)
    before = table.game.moves
    with pytest.raises(kilowatt.IllegalMove, match=r"is not legal now; the mask marks 1, 2, 3, 4$"):
        table.step(action)
    assert table.game.moves == before
    assert table.describe(1) == "offer 3"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copied_environment_goes_on_alike_and_apart(clone):
    table = env("classic", players=3, first_game=True, actions="plans")
    table.reset(seed=0)
    table.step(last_legal(None, table.last()[0]["action_mask"]))
    twin, before = clone(table), table.game.moves
    paid = play(twin)
    assert table.game.moves == before
    assert (play(table), table.game.moves) == (paid, twin.game.moves)


def test_a_step_before_reset_says_so():
    with pytest.raises(ResetNeeded, match="reset"):
        env().step(1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"actions": "plan!s?x"}, "moves, plans"),
        ({"render_mode": "video"}, "ansi, human, rgb_array"),
        ({"chance": "manual"}, "make the draws themselves"),
        ({"seed": 1}, "reset"),
        ({"players": 9}, "from 2 to 6"),
    ],
)
def test_bad_options_say_what_is_allowed(options, message):
    with pytest.raises(ValueError, match=message):
        env(**options)


@pytest.mark.parametrize(("game", "place"), [("classic", "Essen"), ("future-energy", "Lyon")])
def test_rendering_as_text_and_as_a_picture(game, place, capsys):
    regions = ["west", "north-west", "east", "north-east"] if game == "classic" else None
    shown = {}
    for mode in ("ansi", "human", "rgb_array"):
        table = env(game, regions=regions, render_mode=mode)
        table.reset(seed=0)
        shown[mode] = table.render()
    assert place in shown["ansi"]
    assert "\x1b" not in shown["ansi"]
    assert shown["ansi"] in capsys.readouterr().out
    frame = shown["rgb_array"]
    assert (frame.dtype, frame.shape) == (np.uint8, (800, 800, 3))
    assert len(np.unique(frame[::8, ::8].reshape(-1, 3), axis=0)) > 20
