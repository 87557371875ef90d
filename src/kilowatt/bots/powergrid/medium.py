"""`medium` values things between `normal` and `hard`, and looks ahead only when the round may be the last."""

from kilowatt.bots.contract import Plan
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.strategy import PowerGridStrategy
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.weights import STYLES
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import State

# How far each of its weights lies from `normal`'s (0) towards `hard`'s (1). More makes it stronger.
INSIGHT = 0.45
# Even then, only a plan that turns a likely loss into a likely win takes it from its rules of thumb.
_LOOK_AHEAD = {
    "futures": 1,
    "futures_in_auction": 3,
    "futures_for_price": 2,
    "doubt": 5000,
    "doubt_in_auction": 5000,
    "haste": 0,
}


def _strategy(insight: float) -> PowerGridStrategy:
    normal, hard = STYLES["normal"].weights, STYLES["hard"].weights
    weights = {name: round(own + insight * (hard[name] - own)) for name, own in normal.items()}
    return PowerGridStrategy([Style(weights | _LOOK_AHEAD)] * 3)


_STRATEGY = _strategy(INSIGHT)


def medium_plan(state: State, dice: Dice) -> Plan:
    outlook = Outlook(position_of(state), _STRATEGY.best)
    outlook.look()
    return _STRATEGY.hard_plan(state, dice) if outlook.ending > 0 else _STRATEGY.plans(state)[0]
