"""The order of play: income, actions, moving, building, joining, and then the next player."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.futureenergy import building, cards, ending, setup, tasks
from kilowatt.futureenergy.counts import bit
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.position import NOWHERE, Position


def advance(state: Position) -> None:
    """With no question open, go on to the next one, or to the end of the game."""
    if state.phase == tasks.ACTING:
        _after_action(state)
        return
    if state.phase == tasks.SETTING_UP:
        setup.ask_next_draw(state)
        if state.task == tasks.NOTHING:
            _begin_round(state)
        return
    if state.phase == tasks.BUILDING:
        state.phase = tasks.JOINING
        state.asked = state.active.seat
        building.ask_next_joiner(state)
    if state.task == tasks.NOTHING:
        _end_turn(state)


def _after_action(state: Position) -> None:
    replace_order = state.order_filled != 0 and state.unseen_orders != 0
    state.order_filled = 0
    if replace_order:
        state.ask_chance(tasks.REVEAL)
    elif state.actions_left > 0:
        state.ask(tasks.ACTION)
    else:
        state.phase = tasks.MOVING
        state.ask(tasks.MOVE)


def _end_turn(state: Position) -> None:
    seat: i64 = state.setting.next_seat[state.active.seat]
    if seat != state.setting.order[0]:
        _begin_turn(state, seat)
    elif state.ending != tasks.NOT_ENDING:
        ending.end_game(state)
    else:
        state.round += 1
        _begin_round(state)


def _begin_round(state: Position) -> None:
    if state.log is not None:
        state.tell("round_began", round=state.round)
    if state.round >= cards.LAST_ROUND:
        state.ending = tasks.ROUND_LIMIT
        if state.log is not None:
            state.tell("last_round", round=state.round)
    _begin_turn(state, state.setting.order[0])


def _begin_turn(state: Position, seat: i64) -> None:
    player = state.players[seat]
    player.money += player.income()
    ask_first_action(state, player)
    if state.log is not None:
        state.tell("income", seat=seat, money=player.income(), round=state.round, phase=tasks.PHASES[state.phase])


def ask_first_action(state: Position, player: Player) -> None:
    state.active = player
    state.phase = tasks.ACTING
    state.actions_left = cards.ACTIONS + player.engineers
    state.actions_taken = 0
    state.rides_left = player.rail_passes
    state.entered = bit(state.crew)
    state.trail = None
    state.tile_taken = cards.NO_TILE
    state.symbol = NOWHERE
    state.ask(tasks.ACTION)
