"""`kilowatt review`: the story of a game."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType

from kilowatt.cli import options as flags
from kilowatt.cli.output import print_json, progress_bar, show, table, text
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names, number
from kilowatt.display.cells import Sight, labelled, line


def review(
    file: flags.Record,
    seat: Annotated[
        str | None, typer.Option(metavar="N|NAME", help="Judge only this seat, from 0, and ask if it could have won.")
    ] = None,
    playouts: Annotated[
        int | None, typer.Option(metavar="N", help="Playouts for each decision. More take longer and err less.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the playouts.")] = 0,
    as_json: flags.AsJson = False,
) -> None:
    """Show a game's win chances, what turned it, and its worst and best decisions with the reasons."""
    from kilowatt.analysis.review import review as look_back
    from kilowatt.games.records import load
    from kilowatt.games.seats import names_of

    game = load(file, seed=seed, chance="manual")
    names = names_of(game)
    judged = None if seat is None else number(seat)
    if seat is not None and judged is None:
        judged = names.index(Names(names).require(seat, "player"))
    with progress_bar("Reviewing") as advance:
        verdict = look_back(game, seat=judged, playouts=playouts, seed=seed, progress=advance)
    if as_json:
        print_json(verdict)
        return
    sight = Sight(game, None)
    show([text("Chances of winning", "bold"), _chances(sight, verdict), *_swings(sight, verdict["swings"])])
    show([*_decisions(sight, verdict), *_spending(sight, verdict), *_last_round(sight, verdict.get("last_round"))])


def _chances(sight: Sight, verdict: Json) -> RenderableType:
    """A row for the start of each round, and one for the last position."""
    points = list(zip(verdict["points"], verdict["chances"], strict=True))
    firsts = {point["round"]: (point, row) for point, row in reversed(points[:-1])}
    last = "End" if sight.game.to_move is None else "Now"
    picked = [*((f"Round {number}", *firsts[number]) for number in sorted(firsts)), (last, *points[-1])]
    rows = [[label, point["move_number"], *(f"{chance:.0%}" for chance in row)] for label, point, row in picked]
    return table("When", ">Move", *(f">{player['name']}" for player in sight.players), rows=rows)


def _swings(sight: Sight, swings: list[Json]) -> list[RenderableType]:
    parts: list[RenderableType] = [text("What turned the game", "bold")] if swings else []
    for swing in swings:
        change = f"Round {swing['round']}, move {swing['move_number']}: ", sight.name(swing["seat"])
        heading = line(*change, f" goes from {swing['before']:.0%} to {swing['after']:.0%}")
        if swing["cause"] == "choice":
            chose = ("  Choice", f"{sight.players[swing['by']]['name']}: {swing['text']}")
            label = {True: "  Not", False: "  Better", None: "  Expected"}[swing["was_better"]]
            rows = [chose, (label, swing["other_plan"]["text"]), *_why(swing)]
        elif swing["cause"] == "draw":
            rows = [("  Draw", swing["text"])]
        else:
            steps = [f"{sight.players[step['by']]['name']}: {step['plan']['text']}" for step in swing["steps"]]
            rows = [("  Several", "No one choice or draw did it. These came together:"), *(("", s) for s in steps)]
        parts.append(Group(heading, labelled(rows)))
    return parts


def _why(judged: Json) -> list[tuple[str, str]]:
    return [("" if place else "  Why", reason["text"]) for place, reason in enumerate(judged["reasons"])]


def _judged(sight: Sight, judged: Json, verb: str, amount: float, other: tuple[str, str]) -> RenderableType:
    where = f", round {judged['round']}, move {judged['move_number']}"
    size = f": {verb} {100 * amount:.0f}, give or take {100 * judged['margin']:.0f}"
    plans = labelled([("  Played", judged["played_plan"]["text"]), other, *_why(judged)])
    return Group(line(sight.name(judged["seat"]), where, size), plans)


def _decisions(sight: Sight, verdict: Json) -> list[RenderableType]:
    worst = [_judged(sight, each, "lost", each["cost"], ("  Better", each["better"])) for each in verdict["mistakes"]]
    best = [_judged(sight, e, "gained", e["gain"], ("  Not", e["other_plan"]["text"])) for e in verdict["best"]]
    heading = text("Costliest decisions, in points of the chance to win", "bold")
    return [
        *([heading, *worst] if worst else [text("No decision clearly lowered its player's chances.")]),
        *([text("Best decisions", "bold"), *best] if best else []),
    ]


def _spending(sight: Sight, verdict: Json) -> list[RenderableType]:
    seats, winners = verdict["spending"], verdict["chances"][-1] if sight.game.to_move is None else []
    rows = [
        [line(sight.name(seat), " (won)" if winners and winners[seat] else ""), each["earned"], *each["spent"].values()]
        for seat, each in enumerate(seats)
    ]
    purposes = [f">{purpose.title()}" for purpose in seats[0]["spent"]]
    return [text("Where the money went", "bold"), table("Player", ">Earned", *purposes, rows=rows)]


def _last_round(sight: Sight, found: Json | None) -> list[RenderableType]:
    if found is None:
        return []
    heading = line("Could ", sight.name(found["seat"]), " have won?")
    heading.stylize("bold")
    if found["win"]:
        opening = f"Yes, from move {found['win']['move_number']}, if the others answer as hard would:"
        return [heading, Group(text(opening), *(text(f"  {plan['text']}") for plan in found["win"]["plans"]))]
    reach = "every line" if found["complete"] else "the likeliest lines"
    lines = f"{reach} with one or two other choices in round {found['round']}, {found['lines']} in all"
    return [heading, text(f"No win was found. The search tried {lines}.")]
