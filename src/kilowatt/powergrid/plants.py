"""Power plant cards (2.1), and sets of them as bits."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

FUELS: Final = 4  # in every edition; a fuel is its index in the edition's list
NO_FUEL: Final = 4
HYBRID: Final = 5
HIGHEST_PLANT: Final = 60  # of a deck of one's own


@final
class Plant:
    def __init__(self, number: i64, fuel: i64, burns: i64, stores: i64, powers: i64) -> None:
        self.number: Final[i64] = number
        self.fuel: Final[i64] = fuel  # a fuel, NO_FUEL or HYBRID
        self.burns: Final[i64] = burns
        self.stores: Final[i64] = stores
        self.powers: Final[i64] = powers  # 0 for an idle plant, which is never run
        self.bit: Final[i64] = 1 << number
        self.needs: Final[i64] = burns << 8 * fuel  # sums of these have a byte for each kind of plant


def numbers(plants: list[Plant]) -> list[int]:
    return [plant.number for plant in plants]


def numbers_in(bits: i64) -> list[int]:
    return [number for number in range(int(bits).bit_length()) if bits >> number & 1]


def bits_of(plants: list[int]) -> i64:
    bits: i64 = 0
    for number in plants:
        bits |= 1 << number
    return bits


def count(bits: i64) -> i64:
    found: i64 = 0
    while bits != 0:
        bits &= bits - 1
        found += 1
    return found


def insert(plants: list[Plant], plant: Plant) -> None:
    """Add a plant to an ascending list."""
    place: i64 = len(plants)
    while place > 0 and plants[place - 1].number > plant.number:
        place -= 1
    plants.insert(place, plant)
