"""Which special rules are in play: the edition's, the board's and those that an option switches on."""

import json
from functools import cached_property, lru_cache
from itertools import permutations
from typing import Final

from kilowatt.core.faults import at
from kilowatt.core.protocol import Json
from kilowatt.powergrid import revisions, special
from kilowatt.powergrid.boards import Board
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.faults import bad
from kilowatt.powergrid.figures import tables
from kilowatt.powergrid.hooks import SpecialRule

RULE_SWITCHES: Final = ["first_game"]  # the options that switch on the rule of their name, unless the board says no

_RULE_OF_TABLE: Final = {"north": "north_market", "uranium_demand": "mines", "entry_costs": "entry_costs"}


class Selection:
    """All that is known of a game before its regions are chosen. It raises a fault if the rules cannot go together."""

    def __init__(
        self, edition: str, board: Board, seats: int, switched: tuple[str, ...], revision: int, house_rules: Json
    ) -> None:
        self.edition = edition
        self.board = board
        self.seats = seats
        self.switched = switched  # the codes of the rules that options have switched on
        self.revision = revision
        self.house_rules = house_rules
        self.region_count = region_count(board, seats, edition, revision)
        rules = self._rules = self.rules()
        self.networks = networks(board, rules)
        self.start_keys = [key for rule in rules for key in rule.start_keys]
        self.player_keys = [key for rule in rules for key in rule.player_keys]

    @cached_property
    def region_choices(self) -> list[tuple[str, ...]]:
        connected = self.board.choices(self.region_count, self.networks)
        return [some for some in connected if all(rule.suits(self.board.cities(some)) for rule in self._rules)]

    def rules(self) -> list[SpecialRule]:
        """New objects, in the order in which `components()` lists them."""
        own = self._own_rules()
        named = [rule.code for rule in own]
        if refused := [code for code in self.switched if self.board.whole.get(code) is False]:
            raise bad("switch_refused", switch=refused[0], board=self.board.data["name"])
        chosen = self._made([{"code": code} for code in self.switched if code not in named])
        check_together(chosen + own)
        replaced = [code for rule in chosen + own for code in rule.replaces]
        usual = revisions.edition_rules(self.edition, self.revision)
        trust = self.house_rules.get("trust")
        if trust is not None:
            usual = [{"code": "trust"}] * trust + [entry for entry in usual if entry["code"] != "trust"]
        rules = chosen + self._made([entry for entry in usual if entry["code"] not in named + replaced]) + own
        for rule in rules:
            if missing := [code for code in rule.needs if all(other.code != code for other in rules)]:
                raise bad("rule_needs", rule=rule.code, other=missing[0])
        if trust is not None and trust != any(rule.code == "trust" for rule in rules):
            raise bad("house_trust_players" if self.seats != 2 else "house_overruled", key="trust")
        return rules

    def _own_rules(self) -> list[SpecialRule]:
        """A table that only one rule reads brings that rule with it."""
        entries: list[Json] = self.board.whole.get("rules", [])
        named = [entry["code"] for entry in entries]
        brought = [code for key, code in _RULE_OF_TABLE.items() if key in self.board.data and code not in named]
        rules = []
        for number, entry in enumerate(entries, 1):
            with at("rules", number):
                rules += self._made([entry])
        return rules + self._made([{"code": code} for code in brought])

    def _made(self, entries: list[Json]) -> list[SpecialRule]:
        read = [Entry(entry["code"], entry, self.board, self.edition) for entry in entries]
        rules = [special.rule_class(entry.code)(entry) for entry in read if self.seats in entry.players]
        return [rule for rule in rules if rule.applies(self.seats)]


@lru_cache(maxsize=256)
def selection_of(
    edition: str, board: Board, seats: int, switched: tuple[str, ...], revision: int, house_rules: str = "{}"
) -> Selection:
    """`house_rules` are checked ones, as JSON text."""
    return Selection(edition, board, seats, switched, revision, json.loads(house_rules))


def check_together(rules: list[SpecialRule]) -> None:
    for one, other in permutations(rules, 2):
        if one.code == other.code and (not one.repeatable or _identity(one) == _identity(other)):
            raise bad("rule_twice", rule=one.code)
        if other.code in one.clashes:
            raise bad(f"clash_over_{one.topic}", rule=one.code, other=other.code)
        if other.code in one.replaces:
            raise bad("rule_replaces", rule=one.code, other=other.code)


def _identity(rule: SpecialRule) -> object:
    return rule.entry.read.get(rule.once_for, rule.entry.read)


def networks(board: Board, rules: list[SpecialRule]) -> list[list[str]]:
    groups = [list(board.regions)]
    for rule in rules:
        groups = rule.networks(groups)
    return groups


def region_count(board: Board, seats: int, edition: str = "classic", revision: int | None = None) -> int:
    usual = (revisions.tables(revision) if revision else tables())["editions"][edition]["players"][str(seats)]
    return int((usual | board.data.get("players", {}).get(str(seats), {}))["regions"])
