"""Maps that are made from a seed (31). Each is an ordinary board file, and lies in the open ocean."""

from kilowatt.core.chance import Dice, Lot
from kilowatt.core.protocol import Json
from kilowatt.powergrid.figures import SEATS, tables
from kilowatt.powergrid.invented_names import Language
from kilowatt.powergrid.proposals import CITIES_A_REGION, Point, clusters, distance, neighbours

UNIT = 100  # between two rows of the grid
GRIDS = {3: (7, 6), 4: (8, 7), 5: (10, 7), 6: (11, 8)}  # rows, and spots in each, by the number of regions
COST = 5  # of a link, for each unit of its length
NORTH, WEST = -4500, -13500  # in hundredths of a degree
_A_UNIT = 40, 58  # in the same, southwards and eastwards


def generated_board(edition: str, seats: int, lot: Lot) -> Json:
    """It has as many regions as so many players use, and any other number of players gets the same ones."""
    dice = Dice(lot.number("map", 0))
    count = tables()["editions"][edition]["players"][str(seats)]["regions"]
    while True:
        points = _scattered(count, dice)
        links = neighbours(points)
        groups, connected = clusters(points, links, count)
        if connected:
            break
    language = Language(dice)
    country, names = language.country(), [language.town() for _ in points]
    usual = tables()["editions"][edition]["players"]
    return {
        "id": "random",
        "name": country,
        "regions": {language.region(): [names[city] for city in group] for group in groups},
        "cities": {names[city]: _on_the_globe(points[city]) for group in groups for city in group},
        "links": [[names[a], names[b], COST * distance(points[a], points[b]) // UNIT] for a, b in links],
        "players": {str(other): {"regions": count} for other in SEATS if usual[str(other)]["regions"] > count},
    }


def _scattered(regions: int, dice: Dice) -> list[Point]:
    """Different spots of a staggered grid, each moved a little. Those in the corners are taken less often."""
    rows, columns = GRIDS[regions]
    spots = [(UNIT * (2 * column + row % 2), UNIT * row) for row in range(rows) for column in range(columns)]
    width, height = UNIT * (2 * columns - 1), UNIT * (rows - 1)

    def remoteness(spot: Point) -> int:
        return (100 * (2 * spot[0] - width) // width) ** 2 + (100 * (2 * spot[1] - height) // height) ** 2

    chosen = sorted((remoteness(spot) + dice.below(25_000), spot) for spot in spots)[: regions * CITIES_A_REGION]
    return [_moved(spot, dice) for _, spot in chosen]


def _moved(spot: Point, dice: Dice) -> Point:
    while True:
        step = dice.below(UNIT + 1) - UNIT // 2, dice.below(UNIT + 1) - UNIT // 2
        if distance((0, 0), step) < UNIT // 2:
            return spot[0] + step[0], spot[1] + step[1]


def _on_the_globe(point: Point) -> Json:
    return {"lat": (NORTH - point[1] * _A_UNIT[0] // UNIT) / 100, "lon": (WEST + point[0] * _A_UNIT[1] // UNIT) / 100}
