"""The board, cards and tables in play, as data."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Literal

from kilowatt.powergrid.setting import LAST_ROUND, Setting
from kilowatt.powergrid.setup import EVERY_PLANT
from kilowatt.powergrid.steps import has_step2_count

if TYPE_CHECKING:
    from kilowatt.core.protocol import Shape
    from kilowatt.powergrid.shapes import PowerGridComponents


def components(setting: Setting) -> PowerGridComponents:
    setup = setting.setup
    board: Shape = setup.board.data
    plants: Shape = [row | {"back": _back(setting, number)} for number, row in setup.plants.items()]
    shown: PowerGridComponents = {
        "game": setup.edition,
        "board": board,
        "regions": list(setup.regions),
        "marked": {},
        "plants": plants,
        "fuels": setting.fuels,
        "fuel_prices": dict(zip(setting.fuels, setup.markets[0].prices, strict=True)),
        "resupply": dict(zip(setting.fuels, setup.markets[0].resupply, strict=True)),
        "start_money": setting.start_money,
        "income": list(setting.setup.tables["income"]),
        "slot_costs": setup.usual_slots()["costs"],
        "slots": setup.slots,
        "market_size": setup.market_size,
        "on_sale": None if setup.on_sale == EVERY_PLANT else setup.on_sale,
        "max_plants": setting.max_plants,
        "max_cities": setting.most_cities,
        "step2_at": setting.step2_at if has_step2_count(setting) else None,
        "end_at": setting.end_at,
        "last_round": LAST_ROUND,
        "tie_breaks": ["money", "cities"] if setting.cities_break_ties else ["money"],
        "rules": setting.listed,
    }
    if setting.selection.house_rules:
        shown["house_rules"] = setting.selection.house_rules
    for rule in setting.rules:
        rule.add_to_components(setting, shown)
    fresh: PowerGridComponents = json.loads(json.dumps(shown))  # the caller may change it
    return fresh


def _back(setting: Setting, plant: int) -> Literal["dark", "light"] | None:
    return None if setting.dark == 0 else "dark" if setting.dark >> plant & 1 else "light"
