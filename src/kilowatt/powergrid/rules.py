"""Power Grid's front door: from options to a position."""

import json
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cached_property

from kilowatt.core import checks
from kilowatt.core.chance import Lot
from kilowatt.core.faults import at
from kilowatt.core.protocol import Json, Shape, State
from kilowatt.core.rules import RANDOM_BOARD, Rules
from kilowatt.core.spelling import Names, fold
from kilowatt.powergrid import house_rules, revisions, rounds, special, start, texts
from kilowatt.powergrid.board_files import check_board
from kilowatt.powergrid.boards import Board, built_in
from kilowatt.powergrid.faults import bad, one_of
from kilowatt.powergrid.figures import SEATS, editions, plant_table
from kilowatt.powergrid.selection import RULE_SWITCHES, Selection, region_count, selection_of
from kilowatt.powergrid.setting import setting_of
from kilowatt.powergrid.state import PowerGrid

_SWITCHES = [*RULE_SWITCHES, "hidden_money"]
_OPTIONS = ["players", "board", "regions", "order", *_SWITCHES, "house_rules", "start"]


class PowerGridRules(Rules):
    family = "powergrid"

    def __init__(self, name: str) -> None:
        self.name = name
        self.title = editions()["editions"][name]["title"]
        self.revision = revisions.latest()
        self._boards = Names(editions()["editions"][name]["boards"])

    @cached_property
    def refusals(self) -> Mapping[str, str]:  # type: ignore[override]
        return texts.REFUSALS | special.every_text("REFUSALS")

    @cached_property
    def events(self) -> Mapping[str, str]:  # type: ignore[override]
        return texts.EVENTS | special.every_text("EVENTS")

    def new_state(self, options: Mapping[str, object], lot: Lot, revision: int) -> State:
        given = checks.fields(options, f"the options of {self.name}", optional=_OPTIONS)
        seats = _seats(given.get("players", start.seats_in(given["start"]) if "start" in given else None))
        switched = [name for name in _SWITCHES if checks.switch(given.get(name, False), name)]
        wanted = given.get("board")
        if isinstance(wanted, str) and fold(wanted) == RANDOM_BOARD:
            from kilowatt.powergrid.generated import generated_board

            wanted = generated_board(self.name, seats, lot)
        board = self._board(wanted, revision)
        by_option = tuple(name for name in switched if name in RULE_SWITCHES)
        with at("house_rules"):
            house = json.dumps(house_rules.read(given["house_rules"], self.name)) if "house_rules" in given else "{}"
        selection = selection_of(self.name, board, seats, by_option, revision, house)
        position = None
        if "start" in given:
            with at("start"):
                position = start.read(given["start"], selection)
        if "regions" in given:
            regions = _checked_regions(selection, given["regions"])
        else:
            regions = _regions_by_lot(selection, position, lot)

        state = PowerGrid(setting_of(selection, regions), seats)
        state.hidden_money = "hidden_money" in switched
        state.order = state.first_order = _order(given.get("order"), position, seats, lot)
        if position:
            with at("start"):
                start.arrange(state, position)
        else:
            rounds.set_up(state)
        return state

    def offer(self) -> Json:
        fresh: Json = json.loads(self._offer)
        return fresh

    @cached_property
    def _offer(self) -> str:
        boards = [_on_offer(self._board(board_id, self.revision)) for board_id in self._boards.names]
        choices = {"players": list(SEATS), "boards": boards, "switches": _SWITCHES, "advised": [], "modules": []}
        fuels = list(dict.fromkeys(row["fuel"] for row in plant_table(self.name)))
        return json.dumps({**choices, "own_boards": True, "house_rules": house_rules.RANGES, "plant_fuels": fuels})

    def region_choices(self, options: Mapping[str, object]) -> list[list[str]]:
        board = self._board(options.get("board"), self.revision)
        selection = selection_of(self.name, board, _seats(options.get("players")), (), self.revision)
        return [list(choice) for choice in selection.region_choices]

    def checked_board(self, board: object) -> object:
        return check_board(board) if isinstance(board, Mapping) else board

    def export_board(self, board_id: str) -> Json:
        return deepcopy(self._board(board_id, self.revision).whole)

    def describe(self, rule: Json) -> str:
        return special.describe(rule)

    def atlas(self, components: Json) -> Shape:
        from kilowatt.powergrid.picture import atlas

        return atlas(components)

    def svg(self, components: Json, view: Json, colours: Sequence[str]) -> str:
        from kilowatt.powergrid.picture import svg

        return svg(components, view, colours)

    def _board(self, value: object, revision: int) -> Board:
        if isinstance(value, Board):
            return value
        if isinstance(value, Mapping):
            return check_board(value)
        if isinstance(value, str) and not self._boards.find(value):
            games = [name for name, other in editions()["editions"].items() if Names(other["boards"]).find(value)]
            if games:
                raise bad(
                    "board_of_other_game", board=Names(editions()["boards"]).find(value), game=self.name, games=games
                )
        board_id = self._boards.names[0] if value is None else one_of(self._boards, value, f"{self.name} board")
        return built_in(self.name, board_id, revision)


def _on_offer(board: Board) -> Json:
    return {
        "id": board.id,
        "name": board.data["name"],
        "players": list(SEATS),
        "switches": [name for name in _SWITCHES if board.whole.get(name, True)],
        "choose_regions": any(region_count(board, seats) < len(board.regions) for seats in SEATS),
        "rules": board.whole["rules"],
    }


def _checked_regions(selection: Selection, value: object) -> tuple[str, ...]:
    board, count = selection.board, selection.region_count
    names = Names(board.regions)
    regions = tuple(names.require(region, "region") for region in checks.listed(value, "regions"))
    if len(regions) != count or len(set(regions)) != count:
        raise bad("region_count", players=selection.seats, count=count, regions=list(board.regions))
    board.check_connected(regions, selection.networks)
    return regions


def _regions_by_lot(selection: Selection, position: Json | None, lot: Lot) -> tuple[str, ...]:
    board, choices = selection.board, selection.region_choices
    if not choices:
        board.check_room(selection.seats, selection.region_count, selection.networks)
        raise bad("no_first_city")
    if position:
        built = {board.city_names.require(city, "city") for player in position["players"] for city in player["cities"]}
        choices = [choice for choice in choices if built.issubset(board.cities(choice))]
        if not choices:
            raise bad("start_regions", count=selection.region_count)
    return choices[lot.below(len(choices), "regions")]


def _seats(value: object) -> int:
    return 4 if value is None else checks.whole(value, "players", SEATS[0], SEATS[-1])


def _order(value: object, position: Json | None, seats: int, lot: Lot) -> list[int]:
    if not position or "order" not in position:
        return checks.turn_order(value, seats, lot)
    order = checks.turn_order(position["order"], seats, lot)
    if value is not None and checks.turn_order(value, seats, lot) != order:
        raise bad("order_differs")
    return order


RULES: list[Rules] = [PowerGridRules(name) for name in editions()["editions"]]
