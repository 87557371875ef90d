"""`medium` values things between `normal` and `hard`, and shows the judge only its two best options."""

from typing import cast

from kilowatt.bots.contract import Plan
from kilowatt.bots.futureenergy.judge import shipped_judge
from kilowatt.bots.futureenergy.lookahead import candidates, quick_choice
from kilowatt.bots.futureenergy.style import Style, read_styles
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import State
from kilowatt.futureenergy.state import FutureEnergy

# How far each of its values lies from `normal`'s (0) towards `hard`'s (1). More makes it stronger.
INSIGHT = 0.5
WEIGHED = 2  # options


def _style(insight: float) -> Style:
    styles = read_styles()
    return Style({name: own + insight * (styles["hard"][name] - own) for name, own in styles["normal"].items()})


_STYLE = _style(INSIGHT)


def medium_plan(state: State, dice: Dice) -> Plan:
    position = cast(FutureEnergy, state)
    option = quick_choice(position, candidates(position, _STYLE)[:WEIGHED], _STYLE, shipped_judge())
    return Plan(0, "", option.moves(position), {})
