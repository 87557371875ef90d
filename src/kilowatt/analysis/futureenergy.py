"""Future Energy's reasons. Weights are in points."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, cast

from kilowatt.analysis.findings import Finding
from kilowatt.analysis.lines import Line
from kilowatt.core.moves import Move
from kilowatt.core.protocol import OVER
from kilowatt.futureenergy import standings, tasks
from kilowatt.futureenergy.counts import total
from kilowatt.futureenergy.position import Position

PURPOSES = ("contracts", "lines", "moving", "joining", "orders")
EDGE = 2.0
REASONS = {
    "ends_behind": "Otherwise the game ends with round {round}, while {other} is ahead of {seat}.",
    "ends_ahead": "The game ends with round {round}, while {seat} is ahead.",
    "cannot_move": "Otherwise {seat} cannot move the crew in round {round}, and builds nothing.",
    "engineers": "By round {round} {seat} has more engineers, {count} instead of {count_else}, and so more actions.",
    "investors": "By round {round} {seat} has more investors, {count} instead of {count_else}, and so more income.",
    "rail_passes": "By round {round} {seat} has more rail passes, {count} instead of {count_else}.",
    "waiting": "After round {round} {seat} has {count} plants on contracts to build with, instead of {count_else}.",
    "joins": "Up to round {round} {seat} joins in more of the others' sites: {count} instead of {count_else}.",
    "rival_joins": "Up to round {round} the others join in fewer of {seat}'s sites: {count} instead of {count_else}.",
    "plants": "By round {round} {seat} has {count} plants on the board instead of {count_else}.",
    "contracts": "By round {round} finished contracts have brought {seat} {count} points instead of {count_else}.",
    "orders": "By round {round} orders have brought {seat} {count} points instead of {count_else}.",
    "regions": "After round {round} the regions are worth {count} points to {seat} instead of {count_else}.",
    "network": "After round {round} the network is worth {count} points to {seat} instead of {count_else}.",
    "certificates": "By round {round} {seat} has more CO2 certificates, {count} instead of {count_else}.",
    "money": "{seat} ends round {round} with {count} money instead of {count_else}.",
    "rival_points": "After round {round} {other} shows {count} points instead of {count_else}.",
}
# What one more of each is worth, and its topic
_MEASURES = {
    "engineers": (3.0, "engineers"),
    "investors": (2.0, "investors"),
    "rail_passes": (1.5, "rail passes"),
    "waiting": (0.6, "plants"),
    "joins": (2.2, "plants"),
    "rival_joins": (-1.0, "rivals"),
    "plants": (2.0, "plants"),
    "contracts": (0.6, "contracts"),  # an unfinished one scores too
    "orders": (1.0, "orders"),
    "regions": (1.0, "regions"),
    "network": (1.0, "network"),
    "certificates": (3.0, "certificates"),
    "money": (0.4, "money"),
}


class Round(NamedTuple):
    """As it ended. Counts of joining are those of the whole playout so far."""

    number: int
    counts: list[dict[str, int]]  # by seat
    stuck: set[int]  # the seats that could not move the crew
    places: list[int] | None  # once the game is over


def purpose(phase: str, move: Move) -> str:
    by_kind = {"contract": "contracts", "order": "orders", "build": "joining", "go": "moving", "ride": "moving"}
    return by_kind.get(move.kind, "lines")


def account(line: Line) -> list[Round]:
    joins, joined, rounds = Counter[int](), Counter[int](), []
    for part in line.rounds():
        stuck = set()
        for before, move, _ in part.steps:
            state = cast(Position, before)
            if state.task == tasks.JOIN and move.kind == "build":
                joins[state.to_move] += 1
                joined[state.active.seat] += 1
            elif state.task == tasks.MOVE and move.kind == "pass":
                stuck.add(state.to_move)
        end = cast(Position, part.end)
        counts = [_counts(end, seat) | {"joins": joins[seat], "rival_joins": joined[seat]} for seat in range(end.seats)]
        rounds.append(Round(part.steps[0].before.round, counts, stuck, end.places() if end.to_move == OVER else None))
    return rounds


def _counts(state: Position, seat: int) -> dict[str, int]:
    player = state.players[seat]
    sheet = standings.sheet(state, player, None)
    return {
        "engineers": player.engineers,
        "investors": player.investors,
        "rail_passes": player.rail_passes,
        "waiting": total(player.waiting),
        "plants": player.plants_on(player.first_plants),
        "contracts": sheet["contracts"],
        "orders": sheet["orders"],
        "regions": sheet["regions"],
        "network": sheet["network"] + sheet["network_plants"],
        "certificates": sheet["certificates"],
        "money": player.money,
        "points": sheet["total"] - (sheet["co2"] or 0),
    }


def findings(better: list[Round], other: list[Round], seat: int) -> Iterator[Finding]:
    pairs = list(zip(better, other, strict=False))
    a, b = pairs[-1]
    if b.places and not a.places and b.places[seat] > 1:
        yield Finding("ends_behind", "end", 20, {"round": b.number, "other": b.places.index(1)})
    if a.places and not b.places and a.places[seat] == 1:
        yield Finding("ends_ahead", "end", 20, {"round": a.number})
    if stuck := [theirs.number for ours, theirs in pairs if seat in theirs.stuck - ours.stuck]:
        yield Finding("cannot_move", "plants", 5, {"round": stuck[0]})
    for code, (worth, topic) in _MEASURES.items():
        is_spent = a.places and code in ("engineers", "investors", "rail_passes", "waiting", "money")
        if not is_spent and (found := _lasting(pairs, seat, code, worth)):
            yield Finding(code, topic, *found)
    leader = max((each for each in range(len(b.counts)) if each != seat), key=lambda each: b.counts[each]["points"])
    if found := _lasting(pairs, leader, "points", -1.0 if a.places else -0.5):
        yield Finding("rival_points", "rivals", found[0], {"other": leader, **found[1]})


def _lasting(
    pairs: list[tuple[Round, Round]], seat: int, key: str, worth: float
) -> tuple[float, dict[str, int]] | None:
    """A lead that is still there at the end, with its figures when it first shows."""
    leads = [worth * (a.counts[seat][key] - b.counts[seat][key]) for a, b in pairs]
    if leads[-1] <= 0:
        return None
    lead, (a, b) = next((lead, pair) for lead, pair in zip(leads, pairs, strict=True) if lead > 0)
    return lead, {"round": a.number, "count": a.counts[seat][key], "count_else": b.counts[seat][key]}
