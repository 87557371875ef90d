"""How each edition and board departs from the classic game (9, 10 and 12). Phases ask these fields, never a name."""

from dataclasses import dataclass, replace
from typing import Final


@dataclass(frozen=True)
class Variant:
    """The defaults are the classic game."""

    # The deck
    top_plant: int | None = 13  # lies on top of the deck
    left_out: tuple[int, ...] = ()
    dark_up_to: int = 0  # plants up to this number have dark backs. With any, the market is drawn and backs are shown
    dark_on_top: bool = False
    # The plant market
    market_size: int = 8
    outgrown_plants: bool = True  # 5.4
    discount: bool = False  # 9.2, in place of 4.6
    step2_replaces: bool = True  # whether the Step 2 change draws a card
    green_fifth: bool = False  # the fifth plant is on sale too if it needs no fuel
    lowest_leaves_too: bool = False  # bureaucracy removes the lowest plant as well as burying the highest
    licence: tuple[str, tuple[str, ...]] | None = None  # plants of this fuel need a city in one of these regions
    # Fuel
    rebate: tuple[str, str] | None = None  # a house in this city takes 1 off each token of this fuel
    reserve: tuple[str, int] | None = None  # when this fuel is sold out, the supply sells it at this price
    phase_out: tuple[int, str] | None = None  # once a player has bought this plant, this fuel is never resupplied
    # Players
    trust: bool = False  # two players play against the Trust
    cities_break_ties: bool = True


@dataclass(frozen=True)
class Edition:
    title: str
    base: Variant  # its rules on a board of one's own
    boards: dict[str, tuple[str, Variant]]  # by id, the default first: its file in data/boards, and its rules


CLASSIC: Final = Variant()
DELUXE: Final = Variant(
    top_plant=None, dark_up_to=15, dark_on_top=True, discount=True, trust=True, cities_break_ties=False
)
RECHARGED: Final = replace(DELUXE, outgrown_plants=False)

EDITIONS: Final = {
    "classic": Edition(
        "Power Grid",
        CLASSIC,
        {
            "germany": ("germany", CLASSIC),
            "usa": ("usa", CLASSIC),
            "france": ("france", Variant(top_plant=11, left_out=(13,))),
            "italy": ("italy", CLASSIC),
            "benelux": ("benelux", Variant(green_fifth=True, lowest_leaves_too=True)),
            "central-europe": (
                "central-europe",
                Variant(licence=("uranium", ("czechia", "slovakia", "hungary")), rebate=("Wien", "garbage")),
            ),
        },
    ),
    "deluxe": Edition(
        "Power Grid Deluxe",
        DELUXE,
        {
            "north-america": ("north-america", DELUXE),
            "europe": (
                "europe",
                replace(DELUXE, discount=False, market_size=9, dark_on_top=False, step2_replaces=False),
            ),
        },
    ),
    "recharged": Edition(
        "Power Grid Recharged",
        RECHARGED,
        {
            "germany": ("germany-recharged", replace(RECHARGED, phase_out=(39, "uranium"))),
            "usa": ("usa-recharged", replace(RECHARGED, reserve=("coal", 8))),
        },
    ),
}
