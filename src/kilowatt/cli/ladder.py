"""`kilowatt ladder`: ratings for a pool of bots."""

from dataclasses import replace
from typing import Annotated

import typer

from kilowatt.cli import options as flags
from kilowatt.cli import tournaments
from kilowatt.cli.output import console, print_json, say, table
from kilowatt.core.checks import whole
from kilowatt.core.protocol import Json

_DEALS_EACH = 25


def ladder(
    game: flags.GameName = None,
    bots: Annotated[
        str, typer.Option(metavar="BOT,...", help="The pool, each named as for the --seats of arena.")
    ] = "easy,normal,hard",
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"How many games in all. By default, {_DEALS_EACH} deals for each bot."),
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="The number of seats at a table.")] = 4,
    seed: flags.Seed = None,
    jobs: tournaments.Jobs = None,
    cluster: tournaments.Cluster = None,
    out: tournaments.Out = None,
    seconds: flags.Seconds = None,
    playouts: flags.Playouts = None,
    move_seconds: flags.MoveSeconds = None,
    board: flags.Board = None,
    regions: flags.Regions = None,
    order: flags.Order = None,
    modules: flags.Modules = None,
    first_game: flags.FirstGame = False,
    hidden_money: flags.HiddenMoney = False,
    start: flags.Start = None,
    house_rules: flags.HouseRules = None,
    fair_start: flags.FairStart = False,
    as_json: flags.AsJson = False,
) -> None:
    """Rate a pool of bots.

    They meet at mixed tables, and each deal is played with the seats rotated.
    """
    from kilowatt.arena.ladder import Ladder, LadderReport
    from kilowatt.seating.names import split_seats

    pool = Ladder(
        game or "classic",
        split_seats(bots),
        0,
        seed,
        flags.game_options(board, regions, order, modules, first_game, hidden_money, start, house_rules, fair_start),
        flags.budget(seconds, playouts),
        move_seconds=move_seconds,
        table_size=whole(players, "--players", 2, 6),
    )
    pool = replace(pool, games=pool.games_for(_DEALS_EACH) if games is None else games)
    summary = tournaments.play(pool, LadderReport, jobs, out, cluster)
    if as_json:
        print_json(summary)
        return
    tournaments.show_heading(summary)
    _show(summary)
    tournaments.show_ending(summary, pool, out)


def _show(summary: Json) -> None:
    rows = [
        [
            name,
            bot["rating"],
            "{} to {}".format(*bot["interval"]),
            "{:+} to {:+}".format(*bot["lead"]) if bot["lead"] else "",
            f"{bot['win_rate']:.1%}",
        ]
        for name, bot in summary["bots"].items()
    ]
    console().print(table("Bot", ">Rating", ">95% interval", ">Lead on next", ">Win rate", rows=rows))
    anchor = f"{summary['anchor']} is set at {summary['bots'][summary['anchor']]['rating']}"
    say(f"{anchor}. A bot 190 points above another is ahead of it in 3 games of 4.")
