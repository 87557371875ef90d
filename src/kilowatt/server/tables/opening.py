"""New tables: from options, from a record, from another table's position, or as a rematch."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from kilowatt.bots import LEVELS
from kilowatt.core import checks
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import fold
from kilowatt.games.catalogue import COLOURS, rules_of
from kilowatt.games.game import Game, go_on, rules_for, state_of
from kilowatt.games.records import from_record, to_record
from kilowatt.games.seats import colours_of, names_of, set_seats
from kilowatt.games.starting import set_up, stated
from kilowatt.server.refusals import Refused
from kilowatt.server.tables import nights, tokens
from kilowatt.server.tables.names import numbered
from kilowatt.server.tables.state import Night, Seat, TableState
from kilowatt.server.tables.table import FOREIGN, Table
from kilowatt.server.tables.words import LONGEST_NAME, checked_name


@dataclass(frozen=True)
class Wish:
    """Who is to sit in a seat: a bot, an invited person, a known player, or else a person who gets the token now."""

    name: str | None = None
    bot: str | None = None
    invite: bool = False
    colour: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class Order:
    """All that is asked of a new table. It plays `game` with `options`, or else goes on from `record`."""

    wishes: Sequence[Wish]
    game: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    record: object = None
    pace: float = 0
    clock: int | None = None
    pick_regions: bool = False
    lobby: bool = False  # the game waits until the invited have come
    club: str | None = None
    night: Night | None = None


def new_table(order: Order, address: str) -> tuple[Table, list[str | None]]:
    """With the tokens of the people named. Raises ValueError."""
    if order.game is None:
        game, seed = from_stored_record(order.record, order.wishes)
    else:
        game, seed = from_options(order.game, order.options, order.wishes)
    table, handed_out = open_table(game, seed, order.wishes, address)
    state, given = table.state, stated(order.options)
    state.pace, state.turn_seconds, state.club = order.pace, order.clock, order.club
    state.night = order.night and nights.checked(order.night, order.clock)
    if order.game is None or "seed" in given or "start" in given:
        state.leave_unrated("start")
    if order.pick_regions and order.game and rules_for(game).region_choices(table.setup["options"]):
        state.regions, state.stage = "picked", "regions"
    elif order.game is None or given.get("regions"):
        state.regions = "given"
    if order.lobby and any(seat.free for seat in state.seats) and game.to_move is not None:
        state.stage = "lobby"
    return table, handed_out


def without_clashes(wishes: Sequence[Wish]) -> list[Wish]:
    """For players who did not choose together: of those who like one colour, the first gets it."""
    colours = [wish.colour for wish in wishes]
    return [replace(wish, colour=None) if wish.colour in colours[:n] else wish for n, wish in enumerate(wishes)]


def from_options(game_name: str, options: Mapping[str, object], wishes: Sequence[Wish]) -> tuple[Game, int]:
    """A new game with its seed. Raises ValueError."""
    given = stated(options)
    if "chance" in given:
        raise ValueError("the server makes the draws, so chance is not an option here")
    if "seed" in given:
        _require_alone("seed", wishes)
    seed = checks.whole(given.pop("seed"), "seed", -(2**256), 2**256) if "seed" in given else fresh_seed()
    names = given.pop("names", None)
    given.setdefault("players", len(wishes))
    game = go_on(set_up(rules_of(game_name), given, seed), automatic=True)
    set_seats(game, names, None)
    return _checked_for(game, wishes), seed


def from_stored_record(record: object, wishes: Sequence[Wish]) -> tuple[Game, int]:
    seed = fresh_seed()
    return _checked_for(from_record(record, seed), wishes), seed


def first_moves(record: Json, length: int) -> Json:
    return {**record, "moves": record["moves"][: checks.whole(length, "move", 0, len(record["moves"]))]}


def fresh_seed() -> int:
    return secrets.randbits(128)


def _checked_for(game: Game, wishes: Sequence[Wish]) -> Game:
    if state_of(game).seats != len(wishes):
        raise ValueError(f"there are {len(wishes)} seats for {state_of(game).seats} players")
    if state_of(game).options().get("start") is not None:
        _require_alone("start", wishes)
    return game


def _require_alone(option: str, wishes: Sequence[Wish]) -> None:
    if sum(wish.bot is None for wish in wishes) > 1:
        raise ValueError(f"{option} is refused at a table of two or more people")


def open_table(game: Game, seed: int, wishes: Sequence[Wish], address: str) -> tuple[Table, list[str | None]]:
    """A table around a game, and the tokens of the people named."""
    handed_out = [None if wish.bot or wish.invite or wish.player else tokens.new_token() for wish in wishes]
    colours = _colours(wishes, colours_of(game))
    seats = [
        _seat(wish, name, colour, token)
        for wish, name, colour, token in zip(wishes, _names(wishes, colours, game), colours, handed_out, strict=True)
    ]
    return _table(game, TableState(tokens.new_token(), hex(seed), address, tuple(seats))), handed_out


def _seat(wish: Wish, name: str, colour: str, token: str | None) -> Seat:
    if wish.player:
        return Seat(name, colour, token_hash=tokens.unknown_hash(), players=(wish.player,), owner=wish.player)
    return Seat(name, colour, wish.bot, token and tokens.hashed(token))


def _table(game: Game, state: TableState) -> Table:
    state.unrated = ()
    note_host_bots(state)
    if "house_rules" in state_of(game).options():
        state.leave_unrated("house_rules")
    state.marks = FOREIGN * len(game.moves)  # so no undo reaches a draw that did not come from this table's seed
    table = Table(tokens.table_id(state.secret), setup_of(game), game, state)
    table.name_players()
    return table


def note_host_bots(state: TableState) -> None:
    if any(seat.bot not in (None, *LEVELS) for seat in state.seats):
        state.leave_unrated("host_bot")


def setup_of(game: Game) -> Json:
    return {key: value for key, value in to_record(game).items() if key not in ("seats", "moves")}


def _colours(wishes: Sequence[Wish], earlier: list[str]) -> list[str]:
    """Seats that wish for none share out what is left, beginning with the colours that the game had."""
    wanted = [wish.colour for wish in wishes if wish.colour]
    if doubled := [colour for colour in wanted if wanted.count(colour) > 1]:
        raise Refused("colour_taken", colour=doubled[0])
    spare = (colour for colour in dict.fromkeys([*earlier, *COLOURS]) if colour not in wanted)
    return [wish.colour or next(spare) for wish in wishes]


def _names(wishes: Sequence[Wish], colours: list[str], game: Game) -> list[str]:
    """Of two seats with one name, the later is numbered, unless only it has asked for the name."""
    wanted = [*map(_name_for, wishes, colours, names_of(game))]
    given: dict[int, str] = {}
    for seat in sorted(range(len(wishes)), key=lambda seat: wishes[seat].name is None):
        given[seat] = numbered(wanted[seat], [*given.values()])
    return [given[seat] for seat in range(len(wishes))]


def _name_for(wish: Wish, colour: str, earlier: str) -> str:
    if wish.name is not None:
        return checked_name(wish.name[:LONGEST_NAME] if wish.player else wish.name)
    return colour.title() if fold(earlier) in COLOURS else checked_name(earlier.strip()[:LONGEST_NAME])


def rematch_of(old: Table) -> Table:
    """The same people at a new game. Its id follows from the old table, so that asking twice makes one."""
    old.require_over()
    by_lot = {"order", "start"} if old.state.regions == "given" else {"order", "start", "regions"}
    options = {key: value for key, value in old.setup["options"].items() if key not in by_lot}
    seed = fresh_seed()
    game = go_on(set_up(rules_for(old.game), options, seed), automatic=True)
    seats = tuple(map(_seated_again, old.state.seats))
    state = TableState(tokens.derived(old.state.secret, "rematch"), hex(seed), old.state.address, seats)
    state.pace, state.turn_seconds, state.regions = old.state.pace, old.state.turn_seconds, old.state.regions
    state.stage = "regions" if state.regions == "picked" else "playing"
    if any(seat.vacated for seat in old.state.seats):
        state.stage = "lobby"
    state.club, state.night = old.state.club, old.state.night
    return _table(game, state)


def _seated_again(seat: Seat) -> Seat:
    if seat.vacated:
        return Seat(seat.name, seat.colour)
    new = Seat(seat.name, seat.colour, seat.bot, seat.token_hash, forced=seat.forced)
    return replace(new, players=seat.players, owner=seat.owner, keys=seat.keys)
