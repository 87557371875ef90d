"""The flags that several commands share: a game's options, and the budget of `expert`."""

from pathlib import Path
from typing import Annotated, Any

import typer

import kilowatt
from kilowatt.core.files import held_object, parse_json, read_json, write_atomically
from kilowatt.core.spelling import fold, number, quote

_LARGEST_POSITION = 2_000_000
_LARGEST_HOUSE_RULES = 100_000
_SWITCHED = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
PERSON = "me"
SEATS = "random, easy, normal, medium, hard, expert, expert(seconds=0.1), module:Class(name=value) or program(COMMAND)"

GameName = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help="classic (the default), deluxe, recharged or future-energy."),
]
Record = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="The number of seats, if --seats does not say.")]
Board = Annotated[
    str | None, typer.Option(metavar="ID|FILE", help="A board of `kilowatt boards`, random, or a board file.")
]
Regions = Annotated[str | None, typer.Option(metavar="A,B,...", help="The regions in play. By default, by lot.")]
Order = Annotated[str | None, typer.Option(metavar="2,0,1", help="The first turn order, as seats from 0.")]
Modules = Annotated[str | None, typer.Option(metavar="1,2,3", help="Future Energy's modules.")]
FirstGame = Annotated[bool, typer.Option("--first-game", help="Power Grid's short game for beginners.")]
HiddenMoney = Annotated[bool, typer.Option("--hidden-money", help="Keep each player's money from the others.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--house-rule", metavar="KEY=VALUE|FILE", help="Such as end_at=12, or a file of them. Repeatable."),
]
FairStart = Annotated[bool, typer.Option("--fair-start", help="Future Energy: the later seats begin a little richer.")]
Start = Annotated[Path | None, typer.Option(metavar="FILE", help="A position to start from, as JSON.")]
Seed = Annotated[int | None, typer.Option(metavar="S", help="Fixes every random choice.")]
Seconds = Annotated[float | None, typer.Option(metavar="S", help="The time that expert takes for a decision.")]
Playouts = Annotated[int | None, typer.Option(metavar="N", help="The playouts that expert makes for a decision.")]
MoveSeconds = Annotated[float | None, typer.Option(metavar="S", help="A bot that takes longer for a move forfeits.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for a program to read.")]


def words(listed: str) -> list[str]:
    return [word.strip() for word in listed.split(",") if word.strip()]


def _numbers(listed: str, flag: str) -> list[int]:
    found = [number(word) for word in listed.replace(",", " ").split()]
    if None in found:
        raise ValueError(f"{flag} takes whole numbers with commas between, not {quote(listed)}")
    return [figure for figure in found if figure is not None]


def game_options(
    board: str | None = None,
    regions: str | None = None,
    order: str | None = None,
    modules: str | None = None,
    first_game: bool = False,
    hidden_money: bool = False,
    start: Path | None = None,
    house_rules: list[str] | None = None,
    fair_start: bool = False,
) -> dict[str, Any]:
    """The keywords of `new_game`, for the flags that were given."""
    options = {
        "board": board,
        "regions": None if regions is None else words(regions),
        "order": None if order is None else _numbers(order, "--order"),
        "modules": None if modules is None else _numbers(modules, "--modules"),
        "first_game": first_game or None,
        "hidden_money": hidden_money or None,
        "start": None if start is None else read_json(start, "the position", _LARGEST_POSITION),
        "house_rules": _house_rules(house_rules) if house_rules else None,
        "fair_start": fair_start or None,
    }
    return {key: value for key, value in options.items() if value is not None}


def _house_rules(given: list[str]) -> dict[str, object]:
    rules: dict[str, object] = {}
    for each in given:
        key, has_value, value = (part.strip() for part in each.partition("="))
        if has_value:
            more = {key: _house_rule(key, value)}
        elif each.lower().endswith(".json"):
            more = dict(
                held_object(read_json(each, "the file of house rules", _LARGEST_HOUSE_RULES), "the file of house rules")
            )
        else:
            raise ValueError(f"--house-rule takes KEY=VALUE, such as end_at=12, or a .json file, not {quote(each)}")
        if twice := [key for key in more if key in rules]:
            raise ValueError(f"the house rule {quote(twice[0])} is given twice")
        rules |= more
    return rules


def _house_rule(key: str, value: str) -> object:
    if fold(key) == "withoutplants":
        return _numbers(value.strip("[]"), key)
    if fold(key) == "plants":
        return parse_json(value.encode(), "plants", _LARGEST_HOUSE_RULES)
    figure = number(value)
    return _SWITCHED.get(value.lower(), value) if figure is None else figure


def budget(seconds: float | None, playouts: int | None) -> dict[str, Any]:
    if seconds is not None and playouts is not None:
        raise ValueError("give expert --seconds or --playouts, not both")
    given: dict[str, Any] = {"seconds": seconds, "playouts": playouts}
    kilowatt.bot("expert", **given)  # it checks the figures
    return {key: value for key, value in given.items() if value is not None}


def seat_list(seats: str | None, players: int | None, first: str) -> list[str]:
    """The seats as typed, or else `first` and as many `normal` bots as fill the table."""
    from kilowatt.seating.names import split_seats

    if seats is None:
        if players is not None and not 2 <= players <= 6:
            raise ValueError(f"--players must be from 2 to 6, not {quote(players)}")
        return [first] + ["normal"] * ((players or 4) - 1)
    listed = split_seats(seats)
    if players is not None and players != len(listed):
        raise ValueError(f"--players is {quote(players)}, but --seats lists {len(listed)}")
    if len(listed) < 2:
        raise ValueError(f"--seats lists every seat, with commas between, such as {first},normal,normal")
    return listed


def write_picture(path: Path, svg: str, source: Path) -> None:
    if path.exists() and path.samefile(source):
        raise ValueError(f"--svg would overwrite {source}; name another file")
    write_atomically(path, svg)
