"""What a special rule can change: every point at which a phase asks the rules in play, and what becomes of the answer.

A rule is a module of `special/`. It overrides the few hooks that it needs, so a hook that nobody uses costs nothing
but a look at an empty list. Where several rules answer one question, each is given the answer of the one before.
"""

# mypyc: compile

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

if TYPE_CHECKING:
    from kilowatt.core.errors import IllegalMove
    from kilowatt.core.protocol import Json, Shape
    from kilowatt.powergrid.entries import Entry
    from kilowatt.powergrid.plants import Plant
    from kilowatt.powergrid.player import Player
    from kilowatt.powergrid.position import Position
    from kilowatt.powergrid.setting import Setting
    from kilowatt.powergrid.setup import Setup


class SpecialRule:
    """One object serves every game of a setting, so what changes in play is kept with `remember`.

    A subclass that sets one of the tuples below repeats its type, or the compiler takes it for one of a fixed length.
    """

    early: bool = False  # whether its hooks come before those of other rules
    repeatable: bool = False  # whether a board may have it several times, with other figures
    once_for: str = ""  # the figure in which those must then differ, if not just any
    needs: tuple[str, ...] = ()  # the codes of rules without which it has no meaning
    replaces: tuple[str, ...] = ()  # those of an edition's rules that it puts out of play
    clashes: tuple[str, ...] = ()  # those that it cannot go with, because both decide its `topic`
    topic: str = ""  # burial, deck, market or steps
    board_key: str = ""  # the table that it needs in the board's file
    start_keys: tuple[str, ...] = ()  # what it adds to a `start` position
    player_keys: tuple[str, ...] = ()  # and to each player there
    most_remembered: int = 0  # the highest number that `memory` there may give it, unless its own keys say it all

    verb: str = ""  # the first word of its own move, if it has one
    names_city: bool = False  # whether a city follows that word
    during: str = ""  # the kind of move beside which it is offered; none if the rule asks for it by itself
    optional: bool = False  # whether a player who is asked for it may pass

    def __init__(self, entry: Entry) -> None:
        """Read the rule's figures."""
        self.entry: Final = entry
        self.code: Final[str] = entry.code
        self.listed = True  # whether `components()` names it
        self.place: i64 = 0  # among the rules in play
        self.kind: i64 = -1  # of its own move

    def recall(self, state: Position) -> int:
        """The one number that the rule keeps in a position. It is 0 at first."""
        return state.memory[self.place]

    def remember(self, state: Position, number: int) -> None:
        state.memory = state.memory.copy()
        state.memory[self.place] = number

    # Setting up

    def applies(self, seats: int) -> bool:
        """Whether it is in play with so many players."""
        return True

    def networks(self, groups: list[list[str]]) -> list[list[str]]:
        """The groups of regions within each of which the cities in play must be connected (1.2)."""
        return groups

    def suits(self, cities: list[str]) -> bool:
        """Whether a game can be played on these cities."""
        return True

    def prepare(self, setup: Setup) -> None:
        """Change the figures, cards and tables."""

    def complete(self, setup: Setup) -> None:
        """The same, once every rule has prepared."""

    def before_market(self, state: Position) -> bool:
        """Returns whether it has asked for a move, after which it must go on with `OPEN_MARKET`."""
        return False

    def before_first_round(self, state: Position) -> bool:
        """The same once the market is laid out, with `FIRST_ROUND`."""
        return False

    def arrange(self, state: Position, start: Json) -> None:
        """Lay out its part of a `start` position, whose usual parts are on the table."""

    def write_start(self, state: Position, start: Json) -> None:
        """Add its keys to that position, for the record."""

    # Rounds and steps

    def round_began(self, state: Position) -> None:
        pass

    def sets_order(self, state: Position, after_auctions: bool, usual: bool) -> bool:
        """Whether turn order is set now: at the start of a later round, or after any round's auctions."""
        return usual

    def step2_cause(self, state: Position) -> str:
        """The event by which Step 2 would begin after this building phase, if any."""
        return ""

    def announce_step(self, state: Position, before: i64) -> None:
        """Log what the step that has just begun changes. It is called only while a log is kept."""

    def end_cause(self, state: Position) -> str:
        """The event by which the game would end after this building phase, if any."""
        return ""

    def before_end(self, state: Position) -> None:
        """The game has ended, and the places are about to be settled."""

    # The plant market

    def on_sale(self, state: Position, count: i64) -> i64:
        """How many of the lowest plants are on sale, if `count` leaves some out."""
        return count

    def rejects(self, state: Position, card: i64) -> bool:
        """Whether a drawn plant leaves the game, so that another is drawn."""
        return False

    def plant_left(self, state: Position, plant: Plant, reason: str) -> None:
        """A plant has left the market and a draw is due for it. The reason is `sold`, or the event's code."""

    def settle(self, state: Position) -> bool:
        """No draw is due. Returns whether it has changed the market, and must be asked again after any draws."""
        return False

    def deck_empty(self, state: Position) -> None:
        """A card must be drawn and there is none."""

    def step3_card_drawn(self, state: Position) -> bool:
        """Returns whether it has taken the place of 7.4."""
        return False

    def before_step2_change(self, state: Position) -> None:
        pass

    def renew(self, state: Position) -> bool:
        """Returns whether it has taken the place of 7.3."""
        return False

    def may_bury(self, plant: Plant) -> bool:
        return True

    def after_burial(self, state: Position) -> None:
        """7.3 has buried a plant, if it could. The replacement is still to be drawn."""

    # The auction phase

    def auctions_began(self, state: Position) -> None:
        pass

    def before_offer(self, state: Position) -> bool:
        """Returns whether it has changed the market, which must then settle first."""
        return False

    def minimum_bid(self, state: Position, plant: i64, least: i64) -> i64:
        return least

    def may_own(self, player: Player, plant: Plant) -> bool:
        """Whether the player may offer the plant and bid on it."""
        return True

    def frees_from_buying(self, state: Position) -> bool:
        """Whether the player to move may opt out even in round 1."""
        return False

    def opted_out(self, state: Position) -> None:
        pass

    def sold(self, state: Position, plant: Plant) -> None:
        """`state.leader` has paid for a plant, which is still in the market."""

    def auctions_ended(self, state: Position) -> bool:
        """Returns whether it has taken the place of 4.6."""
        return False

    # Fuel. A row is one fuel of one market; those of the first market have the fuels' own numbers.

    def price_row(self, state: Position, row: i64, prices: list[int]) -> list[int]:
        """A row's slots, the cheapest first. It is asked when a step begins, and by `fuel.reprice`."""
        return prices

    def sold_out_price(self, state: Position, row: i64, beyond: i64) -> i64:
        """The price of a token of an empty row, once `beyond` such tokens have gone; 0 for none."""
        return 0

    def sells(self, state: Position, row: i64, price: i64) -> bool:
        """Whether anybody may buy a token at this price."""
        return True

    def fuel_price(self, player: Player, fuel: i64, price: i64) -> i64:
        return price

    def may_buy(self, state: Position, row: i64) -> bool:
        """Whether the player to move may buy from this row."""
        return True

    def fuel_turn_began(self, state: Position) -> None:
        pass

    def bought(self, state: Position, row: i64) -> None:
        pass

    def ends_turn_by_buying(self) -> bool:
        """Whether a purchase hands the turn on."""
        return False

    # Building

    def shuts(self, state: Position, city: i64) -> bool:
        """Whether a city has no open slot for good. It is asked when a step begins, and by `building.open_slots`."""
        return False

    def build_limit(self, state: Position, player: Player, limit: i64) -> i64:
        """How many more cities the player may `build` in now."""
        return limit

    def built(self, state: Position, city: i64) -> None:
        pass

    # Bureaucracy

    def bureaucracy_began(self, state: Position) -> None:
        """Any draws that it causes are made before a plant is run."""

    def may_run(self, state: Position, plant: Plant, second: i64) -> bool:
        return True

    def may_stop_running(self, state: Position) -> bool:
        return True

    def income(self, state: Position, player: Player, amount: i64) -> i64:
        return amount

    def before_resupply(self, state: Position) -> bool:
        """Returns whether it has asked for a move, after which it must go on with `RESUPPLY`."""
        return False

    def resupply_rate(self, state: Position, fuel: i64, rate: i64) -> i64:
        return rate

    def resupplied(self, state: Position, added: list[int]) -> None:
        """`added` has the tokens that each row got."""

    # Its own move. The subject is a city, or 0. Where chance is asked, all legal moves are equally likely.

    def is_legal(self, state: Position, subject: i64) -> bool:
        return True

    def play(self, state: Position, subject: i64) -> None:
        pass

    def decline(self, state: Position) -> None:
        """The player who was asked has passed."""

    def cost(self, state: Position, subject: i64) -> i64:
        return 0

    # Showing

    def refusal(self, state: Position, kind: i64, subject: i64) -> IllegalMove | None:
        """Why an illegal move of the kind asked for, or a pass, is refused, if this rule is a reason."""
        return None

    def add_to_view(self, state: Position, view: Shape) -> None:
        pass

    def add_to_aids(self, state: Position, seat: int | None, aids: Shape) -> None:
        pass

    def add_to_components(self, setting: Setting, components: Shape) -> None:
        pass


@final
class Hooks:
    """For each hook that is called in play, the rules that override it."""

    def __init__(self, rules: list[SpecialRule]) -> None:
        self.before_market: Final = _overriding(rules, "before_market")
        self.before_first_round: Final = _overriding(rules, "before_first_round")
        self.round_began: Final = _overriding(rules, "round_began")
        self.sets_order: Final = _overriding(rules, "sets_order")
        self.step2_cause: Final = _overriding(rules, "step2_cause")
        self.end_cause: Final = _overriding(rules, "end_cause")
        self.before_end: Final = _overriding(rules, "before_end")
        self.on_sale: Final = _overriding(rules, "on_sale")
        self.rejects: Final = _overriding(rules, "rejects")
        self.plant_left: Final = _overriding(rules, "plant_left")
        self.settle: Final = _overriding(rules, "settle")
        self.deck_empty: Final = _overriding(rules, "deck_empty")
        self.step3_card_drawn: Final = _overriding(rules, "step3_card_drawn")
        self.before_step2_change: Final = _overriding(rules, "before_step2_change")
        self.renew: Final = _overriding(rules, "renew")
        self.may_bury: Final = _overriding(rules, "may_bury")
        self.after_burial: Final = _overriding(rules, "after_burial")
        self.auctions_began: Final = _overriding(rules, "auctions_began")
        self.before_offer: Final = _overriding(rules, "before_offer")
        self.minimum_bid: Final = _overriding(rules, "minimum_bid")
        self.may_own: Final = _overriding(rules, "may_own")
        self.frees_from_buying: Final = _overriding(rules, "frees_from_buying")
        self.opted_out: Final = _overriding(rules, "opted_out")
        self.sold: Final = _overriding(rules, "sold")
        self.auctions_ended: Final = _overriding(rules, "auctions_ended")
        self.price_row: Final = _overriding(rules, "price_row")
        self.sold_out_price: Final = _overriding(rules, "sold_out_price")
        self.sells: Final = _overriding(rules, "sells")
        self.fuel_price: Final = _overriding(rules, "fuel_price")
        self.may_buy: Final = _overriding(rules, "may_buy")
        self.fuel_turn_began: Final = _overriding(rules, "fuel_turn_began")
        self.bought: Final = _overriding(rules, "bought")
        self.ends_turn_by_buying: Final = _overriding(rules, "ends_turn_by_buying")
        self.shuts: Final = _overriding(rules, "shuts")
        self.build_limit: Final = _overriding(rules, "build_limit")
        self.built: Final = _overriding(rules, "built")
        self.bureaucracy_began: Final = _overriding(rules, "bureaucracy_began")
        self.may_run: Final = _overriding(rules, "may_run")
        self.may_stop_running: Final = _overriding(rules, "may_stop_running")
        self.income: Final = _overriding(rules, "income")
        self.before_resupply: Final = _overriding(rules, "before_resupply")
        self.resupply_rate: Final = _overriding(rules, "resupply_rate")
        self.resupplied: Final = _overriding(rules, "resupplied")
        self.play: Final = _overriding(rules, "play")
        self.add_to_view: Final = _overriding(rules, "add_to_view")
        self.change_prices: Final[bool] = len(self.sells) + len(self.fuel_price) > 0  # one look, where it counts most


def _overriding(rules: list[SpecialRule], hook: str) -> list[SpecialRule]:
    """A rule's class derives from `SpecialRule` directly, so its own attributes are its hooks."""
    return [rule for rule in rules if hook in vars(type(rule))]
