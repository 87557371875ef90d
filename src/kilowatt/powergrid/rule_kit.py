"""The special rules and fuel tables that a map can have, for the editor to offer."""

from functools import cache

from kilowatt.core.protocol import Json
from kilowatt.powergrid import revisions, special
from kilowatt.powergrid.boards import Board, built_in
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.figures import editions, tables
from kilowatt.powergrid.selection import RULE_SWITCHES

_WITHOUT_AN_EXAMPLE = {"without": {"rule": "discount"}}


@cache
def rules_on_offer() -> list[Json]:
    """Each has an `example` from a built-in map, its `figures` by kind, and any `tables` that it needs in the file."""
    examples: dict[str, tuple[Json, Board]] = {}
    for edition, listing in editions()["editions"].items():
        for board in (built_in(edition, name, revisions.latest()) for name in listing["boards"]):
            for entry in board.whole["rules"]:
                examples.setdefault(entry["code"], (entry, board))
    plain = built_in("classic", "germany", revisions.latest())
    codes = [code for code in special.codes() if code not in [*RULE_SWITCHES, "small_board"]]
    return [_offer(*examples.get(code, ({"code": code, **_WITHOUT_AN_EXAMPLE.get(code, {})}, plain))) for code in codes]


def _offer(given: Json, board: Board) -> Json:
    entry = Entry(given["code"], given, board, None)
    rule = special.rule_class(entry.code)(entry)
    figures = [{"key": key, **entry.kinds.get(key, {"kind": "other"})} for key in entry.read if key != "code"]
    own_tables = {rule.board_key: board.data[rule.board_key]} if rule.board_key else {}
    return {"code": entry.code, "example": entry.read, "figures": figures, "tables": own_tables}


@cache
def usual_fuel() -> Json:
    """By edition, the `start_fuel` and `resupply` of a map that gives none, and the `most` tokens of each fuel."""
    found = {}
    for edition, listing in editions()["editions"].items():
        usual = built_in(edition, listing["boards"][0], revisions.latest()).data | tables()["editions"][edition]
        most = {fuel: len(row) for fuel, row in usual["fuel_prices"].items()}
        found[edition] = {"start_fuel": usual["start_fuel"], "resupply": usual["resupply"], "most": most}
    return found
