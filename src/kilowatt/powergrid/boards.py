"""Boards: the checks of a board file, and which regions can be played together (1.2). docs/boards.md has the format."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import Final

from kilowatt.core import checks
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names, fold, quote, tidy
from kilowatt.powergrid.figures import board_file, tables

MOST_REGIONS: Final = 12
MOST_CITIES: Final = 120
MOST_LINKS: Final = 400
DEAREST_LINK: Final = 999
LONGEST_NAME: Final = 60
FEWEST_REGIONS: Final = 3


class Board:
    """A checked board. `data` is its JSON with every name spelt one way."""

    def __init__(self, data: Json) -> None:
        self.data = data
        self.regions: dict[str, list[str]] = data["regions"]
        self._neighbours: dict[str, list[str]] = {city: [] for city in data["cities"]}
        for one, other, _ in data["links"]:
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)
        self._choices: dict[int, list[tuple[str, ...]]] = {}

    def cities(self, regions: Iterable[str]) -> list[str]:
        return [city for region in regions for city in self.regions[region]]

    def cut_off(self, regions: Iterable[str]) -> list[str]:
        """The cities of these regions that cannot be reached from the first without leaving them."""
        cities = self.cities(regions)
        unreached, frontier = set(cities[1:]), cities[:1]
        while frontier:
            found = unreached.intersection(self._neighbours[frontier.pop()])
            unreached -= found
            frontier.extend(found)
        return [city for city in cities if city in unreached]

    def choices(self, count: int) -> list[tuple[str, ...]]:
        """Every set of `count` regions whose cities form one network."""
        if count not in self._choices:
            self._choices[count] = [some for some in combinations(self.regions, count) if not self.cut_off(some)]
        return self._choices[count]


@cache
def built_in(name: str) -> Board:
    return Board(board_file(name))


def check_board(data: object) -> Board:
    """The board in a file's JSON, or a ValueError that says what is wrong with it."""
    given = checks.fields(data, "the board", ["id", "regions", "cities", "links"], ["name", "start_fuel", "resupply"])
    cities = _cities(given["cities"])
    names = Names(cities)
    checked: Json = {
        "id": _name(given["id"], "the board's id"),
        "name": _name(given.get("name", given["id"]), "the board's name"),
        "regions": _regions(given["regions"], names),
        "cities": cities,
        "links": _links(given["links"], names),
    }
    if "start_fuel" in given:
        counts = _by_fuel(given["start_fuel"], "start_fuel")
        checked["start_fuel"] = {fuel: _tokens(count, f"start_fuel of {fuel}") for fuel, count in counts.items()}
    if "resupply" in given:
        rows = checks.fields(_text_keys(given["resupply"], "resupply"), "resupply", optional=list("23456"))
        checked["resupply"] = {seats: _resupply(row, f"resupply for {seats} players") for seats, row in rows.items()}
    return _shared(json.dumps(checked))


@lru_cache(maxsize=32)
def _shared(text: str) -> Board:
    """Equal boards become one object, so that their distances are worked out once."""
    board = Board(json.loads(text))
    if not board.choices(FEWEST_REGIONS):
        raise ValueError(f"too few connected regions: a game needs {FEWEST_REGIONS} whose cities form one network")
    return board


def _name(value: object, what: str) -> str:
    name = tidy(value) if isinstance(value, str) and len(value) <= 4 * LONGEST_NAME else ""
    if not fold(name) or len(name) > LONGEST_NAME or not name.isprintable():
        raise ValueError(f"{what} must be printable text of 1 to {LONGEST_NAME} characters, not {quote(value)}")
    return name


def _named(value: object, kind: str, plural: str, most: int) -> dict[str, object]:
    """An object keyed by names that stay apart however they are typed."""
    given = checks.mapping(value, f"the board's {plural}")
    if len(given) > most:
        raise ValueError(f"the board has {len(given)} {plural}; the limit is {most}")
    named: dict[str, object] = {}
    folded: dict[str, str] = {}
    for key, item in given.items():
        name = _name(key, f"a {kind}'s name")
        if fold(name) in folded:
            raise ValueError(f"the {plural} {folded[fold(name)]} and {name} are too alike to be told apart when typed")
        named[name], folded[fold(name)] = item, name
    return named


def _cities(value: object) -> Json:
    cities: Json = {}
    for city, given in _named(value, "city", "cities", MOST_CITIES).items():
        place = checks.fields(given, f"the city {city}", ["lat", "lon"])
        for key, limit in (("lat", 90), ("lon", 180)):
            degrees = place[key]
            if isinstance(degrees, bool) or not isinstance(degrees, int | float) or not abs(degrees) <= limit:
                raise ValueError(f"{key} of {city} must be a number from -{limit} to {limit}, not {quote(degrees)}")
        cities[city] = {"lat": place["lat"], "lon": place["lon"]}
    return cities


def _city(value: object, names: Names, where: str) -> str:
    try:
        return names.require(value, "city")
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None


def _regions(value: object, names: Names) -> dict[str, list[str]]:
    regions: dict[str, list[str]] = {}
    homes: dict[str, str] = {}
    for region, members in _named(value, "region", "regions", MOST_REGIONS).items():
        regions[region] = []
        for member in checks.listed(members, f"the region {region}"):
            city = _city(member, names, f"the region {region}")
            if city in homes:
                raise ValueError(f"{city} is listed twice, in the regions {homes[city]} and {region}")
            homes[city] = region
            regions[region].append(city)
        if not regions[region]:
            raise ValueError(f"the region {region} has no cities")
    if homeless := [city for city in names.names if city not in homes]:
        raise ValueError(f"{homeless[0]} is in no region")
    return regions


def _links(value: object, names: Names) -> list[list[object]]:
    given = checks.listed(value, "the board's links")
    if len(given) > MOST_LINKS:
        raise ValueError(f"the board has {len(given)} links; the limit is {MOST_LINKS}")
    links: dict[frozenset[str], list[object]] = {}
    for number, link in enumerate(given, 1):
        if not isinstance(link, list | tuple) or len(link) != 3:
            raise ValueError(f'link {number} must be two cities and a cost, such as ["Essen", "Dortmund", 4]')
        one, other = (_city(end, names, f"link {number}") for end in link[:2])
        if one == other:
            raise ValueError(f"link {number} joins {one} to itself")
        if (ends := frozenset((one, other))) in links:
            raise ValueError(f"link {number} is a duplicate: {one} and {other} are linked twice")
        if isinstance(link[2], int) and link[2] < 0:
            raise ValueError(f"the link from {one} to {other} has a negative cost, {quote(link[2])}")
        links[ends] = [one, other, checks.whole(link[2], f"the cost from {one} to {other}", 0, DEAREST_LINK)]
    linked = {city for ends in links for city in ends}
    if lonely := [city for city in names.names if city not in linked]:
        raise ValueError(f"{lonely[0]} is not connected: it has no link")
    return list(links.values())


def _text_keys(value: object, what: str) -> dict[str, object]:
    return {str(key): item for key, item in checks.mapping(value, what).items()}


def _by_fuel(value: object, what: str) -> dict[str, object]:
    fuels = {fuel: None for edition in tables()["editions"].values() for fuel in edition["fuel_prices"]}
    return checks.fields(value, what, optional=fuels)


def _tokens(value: object, what: str) -> int:
    most = max(len(slots) for edition in tables()["editions"].values() for slots in edition["fuel_prices"].values())
    return checks.whole(value, what, 0, most)


def _resupply(value: object, what: str) -> dict[str, list[int]]:
    row: dict[str, list[int]] = {}
    for fuel, by_step in _by_fuel(value, what).items():
        row[fuel] = [_tokens(count, f"{what}: {fuel}") for count in checks.listed(by_step, f"{what}: {fuel}")]
        if len(row[fuel]) != 3:
            raise ValueError(f"{what}: {fuel} needs three figures, one for each step")
    return row
