"""`kilowatt arena`: a tournament between bots."""

from functools import partial
from typing import Annotated

import typer

from kilowatt.cli import options as flags
from kilowatt.cli import tournaments
from kilowatt.cli.output import console, print_json, say, table, text
from kilowatt.core.protocol import Json

_GAMES, _GAMES_UNTIL_SURE = 100, 10_000


def arena(
    game: flags.GameName = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="BOT,...", help=f"A bot for each seat: {flags.SEATS}."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="How many games: 100, or at most 10,000 with --until-sure. Best a multiple of the seats."
        ),
    ] = None,
    until_sure: Annotated[
        bool, typer.Option("--until-sure", help="Stop once it is clear whether the first bot beats an even share.")
    ] = False,
    margin: Annotated[
        float | None,
        typer.Option(
            metavar="POINTS",
            help="The lead in win rate that --until-sure must not miss. By default, 5 percentage points.",
        ),
    ] = None,
    seed: flags.Seed = None,
    jobs: tournaments.Jobs = None,
    cluster: tournaments.Cluster = None,
    out: tournaments.Out = None,
    seconds: flags.Seconds = None,
    playouts: flags.Playouts = None,
    move_seconds: flags.MoveSeconds = None,
    players: flags.Players = None,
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
    """Play a tournament between bots.

    Each deal is played with the seats rotated. Without --seats, one hard bot meets normal ones.
    """
    from kilowatt.arena import Report, Tournament
    from kilowatt.arena.sequential import UntilSure

    if margin is not None and not until_sure:
        raise ValueError("--margin goes with --until-sure")
    if games is None:
        games = _GAMES_UNTIL_SURE if until_sure else _GAMES
    tournament = Tournament(
        game or "classic",
        flags.seat_list(seats, players, first="hard"),
        games,
        seed,
        flags.game_options(board, regions, order, modules, first_game, hidden_money, start, house_rules, fair_start),
        flags.budget(seconds, playouts),
        move_seconds=move_seconds,
    )
    summary = tournaments.play(
        tournament, partial(UntilSure, margin=margin) if until_sure else Report, jobs, out, cluster
    )
    if as_json:
        print_json(summary)
        return
    tournaments.show_heading(summary)
    _show(summary, tournament.players)
    tournaments.show_ending(summary, tournament, out)
    if until_sure:
        _show_verdict(summary["until_sure"])


def _show(summary: Json, seats: int) -> None:
    standings = table("Bot", ">Seats", ">Win rate", ">95% interval", ">Mean place")
    for name, bot in sorted(summary["bots"].items(), key=lambda item: -item[1]["win_rate"]):
        interval = "{:.1%} to {:.1%}".format(*bot["interval"])
        cells = name, bot["seats"], f"{bot['win_rate']:.1%}", interval, f"{bot['mean_place']:.2f}"
        standings.add_row(*map(text, cells))
    console().print(standings)
    say(f"The win rate is that of one seat; an even share is {1 / seats:.1%}.")
    if summary["mean_rounds"] is not None:
        winner = ", ".join(f"{name} {mean:.1f}" for name, mean in summary["winner_means"].items())
        say(f"A game lasts {summary['mean_rounds']:.1f} rounds on average, and its winner has {winner}.")


def _show_verdict(test: Json) -> None:
    even, better = (f"{rate:.1%}" for rate in test["hypotheses"])
    verdicts = {
        "better": f"Better: {test['bot']} beats an even share.",
        "not better": f"Not better: {test['bot']} wins less than {better}, and may not beat an even share.",
        "undecided": "Undecided: the games ran out before the test was sure. Allow more with --games.",
    }
    say(verdicts[test["verdict"]], "bold")
    say(
        f"The test was of {even} against {better}, with an error rate of {test['error_rate']:.0%} each way. "
        f"Its log-likelihood ratio is {test['llr']:.2f}; it stops at ±{test['bounds'][1]:.2f}."
    )
