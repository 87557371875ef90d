"""An entry of a board's `rules`: a code and its figures, which the rule reads and this checks."""

from typing import Any, TypeVar

from kilowatt.core import checks
from kilowatt.core.faults import at
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names, fold
from kilowatt.powergrid.boards import Board
from kilowatt.powergrid.faults import bad
from kilowatt.powergrid.figures import SEATS, every_fuel, plant_table, tables
from kilowatt.powergrid.plants import HIGHEST_PLANT

T = TypeVar("T")


class Entry:
    """Each method reads one figure, or raises a fault. `read` gathers them in one spelling.

    Without an edition, the fuels and plants of any are allowed.
    """

    def __init__(self, code: str, given: Json, board: Board, edition: str | None) -> None:
        self.code = code
        self.board = board
        self.read: Json = {"code": code}
        self.kinds: dict[str, Json] = {}  # what each figure may be, for the editor
        self._given = {fold(str(key)): value for key, value in given.items() if value is not None}
        self._keys = ["code", "players"]
        self._edition = edition
        self.fuel_names: list[str] = list(tables()["editions"][edition]["fuel_prices"] if edition else every_fuel())
        self.players = list(SEATS)  # the seat counts with which it holds
        if "players" in self._given:
            with at("players"):
                self.players = [
                    checks.whole(seats, self.what("players"), SEATS[0], SEATS[-1]) for seats in self.items("players")
                ]

    def written(self) -> Json:
        """As a board file has it."""
        return self.read | ({"players": self.players} if "players" in self._given else {})

    def check_keys(self, given: Json) -> None:
        """Refuse any key that the rule has not asked for."""
        checks.fields(given, f"the rule {self.code}", optional=dict.fromkeys(self._keys))

    def what(self, key: str) -> str:
        return f"{key} of the rule {self.code}"

    def has(self, key: str) -> bool:
        self._keys.append(key)
        return fold(key) in self._given

    def value(self, key: str) -> Any:
        if not self.has(key):
            raise bad("rule_lacks", rule=self.code, key=key)
        return self._given[fold(key)]

    def items(self, key: str) -> list[object]:
        items = checks.listed(self.value(key), self.what(key))
        if not items:
            raise bad("empty_figure", rule=self.code, key=key)
        return items

    def keep(self, key: str, value: T) -> T:
        self.read[key] = value
        return value

    def whole(self, key: str, least: int, most: int) -> int:
        self.kinds[key] = {"kind": "whole", "least": least, "most": most}
        with at(key):
            return self.keep(key, checks.whole(self.value(key), self.what(key), least, most))

    def choice(self, key: str, allowed: list[str]) -> str:
        self.kinds[key] = {"kind": "choice", "among": allowed}
        with at(key):
            return self.keep(key, Names(allowed).require(self.value(key), f"{self.what(key)}:"))

    def fuel(self, key: str) -> int:
        return self.fuel_names.index(self.choice(key, self.fuel_names))

    def fuels(self, key: str) -> list[int]:
        self.kinds[key] = {"kind": "choices", "among": self.fuel_names}
        return [self.fuel_names.index(name) for name in self._names(key, Names(self.fuel_names), "fuel")]

    def city(self, key: str) -> str:
        self.kinds[key] = {"kind": "city"}
        with at(key):
            return self.keep(key, self.board.city_names.require(self.value(key), f"city in the rule {self.code}:"))

    def cities(self, key: str) -> list[str]:
        self.kinds[key] = {"kind": "cities"}
        return self._names(key, self.board.city_names, "city")

    def regions(self, key: str) -> list[str]:
        self.kinds[key] = {"kind": "regions"}
        return self._names(key, Names(self.board.regions), "region")

    def plant(self, key: str) -> int:
        self.kinds[key] = {"kind": "plant"}
        with at(key):
            return self.keep(key, self.known_plant(self.value(key)))

    def plants(self, key: str) -> list[int]:
        self.kinds[key] = {"kind": "plants"}
        with at(key):
            return self.keep(key, list(dict.fromkeys(map(self.known_plant, self.items(key)))))

    def known_plant(self, value: object) -> int:
        number = checks.whole(value, f"a plant of the rule {self.code}", 1, HIGHEST_PLANT)
        if all(row["number"] != number for row in self._cards()):
            raise bad("rule_plant", rule=self.code, plant=number)
        return number

    def hybrids(self) -> list[str]:
        return sorted({row["fuel"] for row in self._cards() if "/" in row["fuel"]})

    def _cards(self) -> list[Json]:
        return [
            row
            for edition in ([self._edition] if self._edition else tables()["editions"])
            for row in plant_table(edition)
        ]

    def _names(self, key: str, names: Names, kind: str) -> list[str]:
        with at(key):
            found = [names.require(item, f"{kind} in the rule {self.code}:") for item in self.items(key)]
            return self.keep(key, list(dict.fromkeys(found)))
