"""Private. The plants of a Power Grid board, whichever of its regions are played."""

from kilowatt.core.protocol import Json
from kilowatt.games.game import Game, rules_for, state_of
from kilowatt.games.starting import set_up


def plant_cards(game: Game) -> list[Json]:
    """Each card that some choice of regions has in play, ascending."""
    components = game.components()
    brought = {
        (plant["number"], plant["region"])
        for rule in components["rules"]
        if rule["code"] == "new_plants"
        for plant in rule["plants"]
        if "region" in plant
    }
    if not brought:
        return list(components["plants"])
    rules, state = rules_for(game), state_of(game)
    options = {key: value for key, value in state.options().items() if key in ("players", "board", "house_rules")}
    cards: dict[tuple[int, str], Json] = {}
    tried: set[tuple[str, bool]] = set()
    for regions in rules.region_choices(options):  # a few are enough: each region once in play and once not
        played = {(region, region in regions) for _, region in brought}
        if not played <= tried:
            tried |= played
            for plant in set_up(rules, {**options, "regions": regions}, 0).components()["plants"]:
                bringer = next((region for region in regions if (plant["number"], region) in brought), "")
                cards[plant["number"], bringer] = plant
    return [cards[key] for key in sorted(cards)]
