"""Future Energy's entry in the catalogue."""

from collections.abc import Mapping, Sequence

from kilowatt.core import checks
from kilowatt.core.chance import Lot
from kilowatt.core.protocol import Json, Shape, State
from kilowatt.core.rules import Rules
from kilowatt.core.spelling import Names
from kilowatt.futureenergy import start, texts
from kilowatt.futureenergy.state import new_state
from kilowatt.futureenergy.view import BOARD, GAME

SEATS = [2, 3, 4]
MODULES = [1, 2, 3]
_BOARDS = Names([BOARD])
_OPTIONS = ["players", "board", "order", "modules", "fair_start", "start"]


def _modules(value: object) -> list[int]:
    listed = checks.listed(value, "modules")
    return sorted({checks.whole(module, "a module", MODULES[0], MODULES[-1]) for module in listed})


def _clockwise(seats: int, lot: Lot) -> list[int]:
    first = lot.below(seats, "order")
    return [*range(first, seats), *range(first)]


class FutureEnergyRules(Rules):
    name = GAME
    title = "Future Energy"
    family = "futureenergy"
    refusals = texts.REFUSALS
    events = texts.EVENTS

    def new_state(self, options: Mapping[str, object], lot: Lot, revision: int) -> State:
        given = checks.fields(options, f"the options of {GAME}", optional=_OPTIONS) if options else {}
        seats = SEATS[-1]
        if "players" in given or "start" in given:
            stated = given["players"] if "players" in given else start.seats_in(given["start"])
            seats = checks.whole(stated, "players", SEATS[0], SEATS[-1])
        if "board" in given:
            _BOARDS.require(given["board"], "board")
        modules = _modules(given["modules"]) if "modules" in given else []
        order = checks.turn_order(given["order"], seats, lot) if "order" in given else _clockwise(seats, lot)
        fair = checks.switch(given.get("fair_start", False), "fair_start")
        return new_state(order, modules, fair, given.get("start"))

    def offer(self) -> Json:
        boards = [{"id": BOARD, "name": "Europe"}]
        choices = {"players": [*SEATS], "boards": boards, "switches": ["fair_start"], "advised": ["fair_start"]}
        return {**choices, "modules": [*MODULES], "own_boards": False, "house_rules": {}}

    def atlas(self, components: Json) -> Shape:
        from kilowatt.futureenergy import picture

        return picture.atlas(components)

    def svg(self, components: Json, view: Json, colours: Sequence[str]) -> str:
        from kilowatt.futureenergy import picture

        return picture.svg(components, view, colours)


RULES: list[Rules] = [FutureEnergyRules()]
