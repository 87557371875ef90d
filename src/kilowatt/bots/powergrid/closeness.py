"""A softer share of the win in a finished game, which steadies search, tuning and fitting."""

# mypyc: compile

from kilowatt.bots.network import softmax
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position


def closeness(state: Position) -> list[float]:
    """By seat: those who came close get a part."""
    return softmax([_standing(player) for player in state.players])


def _standing(player: Player) -> float:
    """Cities powered, with money as a part of one more."""
    money = float(int(player.money))
    return int(player.most_powered()) + money / (money + 30.0)
