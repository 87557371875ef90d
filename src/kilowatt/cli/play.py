"""`kilowatt play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated, Any

import typer

from kilowatt.cli import options as flags
from kilowatt.core.spelling import Names
from kilowatt.games.game import Game
from kilowatt.games.records import load
from kilowatt.games.seats import bots_of, set_seats
from kilowatt.games.starting import new_game


def play(
    game: flags.GameName = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="me,BOT,...", help=f"For each seat: me, {flags.SEATS}."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game, and save to it.")
    ] = None,
    chance: Annotated[
        str, typer.Option(metavar="auto|manual", help="With manual you type the draws of a real table.")
    ] = "auto",
    names: Annotated[str | None, typer.Option(metavar="A,B,...", help="The players' names, by seat.")] = None,
    seed: flags.Seed = None,
    seconds: flags.Seconds = None,
    playouts: flags.Playouts = None,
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
) -> None:
    """Play a game in the terminal.

    Without --seats you meet normal bots. The game is saved after every move; type help at the prompt.
    """
    from kilowatt.cli.terminal.session import Session

    options = flags.game_options(
        board, regions, order, modules, first_game, hidden_money, start, house_rules, fair_start
    )
    draws: Any = Names(["auto", "manual"]).require(chance, "--chance")
    if resume is None:
        bots = _bots(flags.seat_list(seats, players, first=flags.PERSON))
        table = new_game(game or "classic", len(bots), seed=seed, chance=draws, **options)
    else:
        table = load(resume, seed, draws)
        _check_resumed(table, game, players, options)
        bots = _stored_bots(table) if seats is None else _bots(flags.seat_list(seats, None, first=flags.PERSON))
        if len(bots) != len(bots_of(table)):
            raise ValueError(f"the saved game has {len(bots_of(table))} seats, but --seats lists {len(bots)}")
    set_seats(table, None if names is None else flags.words(names), bots)
    Session(table, draws == "auto", seed, flags.budget(seconds, playouts), resume).run()


def _bots(seats: list[str]) -> list[str | None]:
    from kilowatt.seating.names import bot_name

    names = [bot_name(seat, also=[flags.PERSON]) for seat in seats]
    return [None if name == flags.PERSON else name for name in names]


def _stored_bots(game: Game) -> list[str | None]:
    from kilowatt.cli.terminal.saving import seats_to_name

    if listed := seats_to_name(game):
        raise ValueError(f"the saved game has a bot that is not built in ({listed}); say who plays with --seats")
    return bots_of(game)


def _check_resumed(table: Game, game: str | None, players: int | None, options: dict[str, Any]) -> None:
    from kilowatt.games.catalogue import rules_of
    from kilowatt.games.game import rules_for

    if game is not None and rules_of(game) is not rules_for(table):
        raise ValueError(f"the saved game is {rules_for(table).name}, not {rules_of(game).name}")
    if given := [*options, *(["players"] if players not in (None, len(bots_of(table))) else [])]:
        flag = given[0].replace("house_rules", "house_rule").replace("_", "-")
        raise ValueError(f"a saved game has its own options, so --{flag} cannot go with --resume")
