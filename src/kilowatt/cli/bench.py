"""`kilowatt bench`: the engine's speed."""

from typing import Annotated

import typer

from kilowatt.cli import options as flags
from kilowatt.cli.output import print_json, say

_LONGEST = 3600


def bench(
    game: flags.GameName = None,
    players: Annotated[int, typer.Option(metavar="N", help="The number of seats.")] = 4,
    seconds: Annotated[float, typer.Option(metavar="S", help="The CPU time to measure over.")] = 2.0,
    board: flags.Board = None,
    regions: flags.Regions = None,
    modules: flags.Modules = None,
    first_game: flags.FirstGame = False,
    as_json: flags.AsJson = False,
) -> None:
    """Measure the engine's speed.

    Times whole games on one core, in CPU time, played as expert's search plays them.
    """
    from kilowatt.bots.speed import time_playouts

    if not 0 < seconds <= _LONGEST:
        raise ValueError(f"--seconds must be above 0 and at most {_LONGEST}, not {seconds:g}")
    options = flags.game_options(board, regions, modules=modules, first_game=first_game)
    speed = time_playouts(seconds, game or "classic", players, **options)
    if as_json:
        print_json(speed)
        return
    say(f"{speed['playout_moves_per_second']:,} moves a second", "bold")
    say(f"{speed['playout_games_per_second']:,.1f} games a second, of {speed['playout_rounds']:.1f} rounds on average")
    if speed["compiled"]:
        say("The engine is compiled.")
    else:
        say("The engine runs as plain Python, which is much slower: it was installed editable or without a C compiler.")
