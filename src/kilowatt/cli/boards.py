"""`kilowatt boards`: list the boards, show, export or generate one, or check one's own."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from kilowatt.cli import options as flags
from kilowatt.cli.output import console, count, print_json, say, table, text
from kilowatt.core.faults import MOST_FAULTS, faults_of
from kilowatt.core.protocol import Json
from kilowatt.core.rules import Rules
from kilowatt.core.spelling import Names

app = typer.Typer(rich_markup_mode=None)

BoardId = Annotated[str, typer.Argument(metavar="ID", help="A board of `kilowatt boards`.")]
Edition = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="By default, the first that has the board.")
]


@app.callback(invoke_without_command=True)
def boards(context: typer.Context) -> None:
    """List the boards, show, export or generate one, or check a board file."""
    from kilowatt.games.catalogue import GAMES

    if context.invoked_subcommand is not None:
        return
    rows = []
    for rules in GAMES.values():
        offer = rules.offer()
        for board in offer["boards"]:
            players = board.get("players", offer["players"])
            codes = ", ".join(dict.fromkeys(rule["code"] for rule in board.get("rules", [])))
            rows.append([rules.name, board["id"], board["name"], f"{min(players)} to {max(players)}", codes])
    console().print(table("Game", "Board", "Name", "Players", "Special rules", rows=rows))
    say("A game's first board is its default. `kilowatt boards rules ID` explains a board's rules.")
    say("--board also takes a file: begin with `kilowatt boards export ID`, and see `kilowatt boards check --help`.")


@app.command("rules")
def show_rules(board_id: BoardId, game: Edition = None) -> None:
    """Explain the special rules of a built-in board."""
    rules, board = _built_in(board_id, game)
    say(f"{board['name']}, in {rules.title}{'' if board['rules'] else ', has no special rules.'}")
    _say_rules(rules, board["rules"])


@app.command()
def export(board_id: BoardId, game: Edition = None) -> None:
    """Print a built-in board as a file that plays exactly like it."""
    from kilowatt.games.record_format import dumps

    _, board = _built_in(board_id, game)
    typer.echo(dumps(board).encode(), nl=False)  # UTF-8, whatever the terminal's encoding


@app.command()
def generate(
    players: Annotated[int, typer.Option(metavar="N", help="It has as many regions as so many players use.")] = 4,
    seed: flags.Seed = None,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="classic, deluxe or recharged.")] = "classic",
) -> None:
    """Print a random map as a board file: the one that --board random plays with this seed."""
    from kilowatt.core.rules import RANDOM_BOARD
    from kilowatt.games.game import state_of
    from kilowatt.games.record_format import dumps
    from kilowatt.games.starting import new_game

    board = state_of(new_game(game, players, board=RANDOM_BOARD, seed=seed)).options()["board"]
    typer.echo(dumps(board).encode(), nl=False)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A Power Grid board, as JSON.")],
    svg: Annotated[Path | None, typer.Option(metavar="OUT", help="Draw the board into this file.")] = None,
    play: Annotated[int | None, typer.Option(metavar="N", help="Have bots play N games on it, and on Germany.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many bots. Four by default.")] = None,
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="The edition that they play.")] = None,
    as_json: flags.AsJson = False,
) -> None:
    """List all that is wrong with a board file, if anything, and have bots try it out."""
    from kilowatt.cli import playtest
    from kilowatt.core.files import ANSI, decode, held_object, parse_json, read_bytes
    from kilowatt.games.catalogue import COLOURS, rules_of
    from kilowatt.games.own_boards import seat_counts
    from kilowatt.games.starting import LARGEST_BOARD_FILE
    from kilowatt.powergrid import picture
    from kilowatt.powergrid.board_files import check_board, cut_off

    if play is None and (as_json or players is not None or game):
        raise ValueError("--json, --players and --game go with --play")
    data, what = read_bytes(file, LARGEST_BOARD_FILE), "the board file"
    try:
        checked = check_board(held_object(parse_json(data, what, LARGEST_BOARD_FILE), what))
    except ValueError as error:
        _refuse(file, [found.detail for found in faults_of(error)])
    board = checked.data
    seats, refused = seat_counts(board)
    refusals = [f"in {', '.join(games)}: {found.detail}" for found, games in refused]
    if not any(seats.values()):
        _refuse(file, refusals)
    if svg is not None:
        flags.write_picture(svg, picture.svg({"board": board, "regions": list(board["regions"])}, {}, COLOURS), file)
    report = None if play is None else playtest.play(board, seats, play, game, players)
    if report and as_json:
        print_json(report)
        return
    sizes = count(len(board["cities"]), "city", "cities"), count(len(board["regions"]), "region")
    say(f"{board['name']} is a valid board: {sizes[0]} in {sizes[1]}, and {count(len(board['links']), 'link')}.")
    for edition, counts in seats.items():
        say(f"{edition}: {', '.join(map(str, counts)) + ' players' if counts else 'cannot be played on it'}")
    _say_rules(rules_of("classic"), board.get("rules", []))
    for refusal in refusals:
        say(f"Note that {refusal}.")
    if apart := cut_off(checked):
        say(f"Is a link missing? No path leads from the rest of the board to {', '.join(apart)}.")
    if decode(data, what)[1] == ANSI:
        names = ", ".join(name for name in [board["name"], *board["regions"], *board["cities"]] if not name.isascii())
        say(f"The file was read as Windows-1252. If one of these looks wrong, save it as UTF-8: {names}")
    if report:
        playtest.tell(report)


def _built_in(board_id: str, game: str | None) -> tuple[Rules, Json]:
    """A board as a file, and the game that it is taken from."""
    from kilowatt.games.catalogue import GAMES, rules_of

    if game is not None:
        return rules_of(game), rules_of(game).export_board(board_id)
    games = {board["id"]: rules for rules in reversed(GAMES.values()) for board in rules.offer()["boards"]}
    found = Names(games).require(board_id, "board")
    return games[found], games[found].export_board(found)


def _say_rules(rules: Rules, entries: list[Json]) -> None:
    for entry in entries:
        say(f"- {entry['code']}: {rules.describe(entry)}")


def _refuse(file: Path, faults: list[str]) -> NoReturn:
    if len(faults) == 1:
        raise ValueError(faults[0])
    for line in faults:
        console(stderr=True).print(text(f"- {line}"), soft_wrap=True)
    raise ValueError(f"{file} has {len(faults)} faults{' or more' if len(faults) == MOST_FAULTS else ''}")
