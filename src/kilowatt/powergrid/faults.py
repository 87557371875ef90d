"""What can be wrong with a board file or with Power Grid's options, in English."""

from typing import Any, Final

from kilowatt.core.faults import BadInput, fault
from kilowatt.core.spelling import Names, quote
from kilowatt.core.texts import FAULTS as COMMON_FAULTS

FAULTS: Final = {
    "board_name": "{what} must be printable text of 1 to {most} characters, not {value}",
    "too_many_entries": "{what} has {count} {kind}; the limit is {most}",
    "names_alike": "the {kind} {one} and {other} are too alike to be told apart when typed",
    "unknown_city": "{what}: unknown city {value}",
    "misspelt_city": "{what}: unknown city {value}; did you mean {near}?",
    "city_twice": "{city} is listed twice, in the regions {one} and {other}",
    "empty_region": "the region {region} has no cities",
    "no_region": "{city} is in no region",
    "link_shape": 'link {number} must be two cities and a cost, such as ["Essen", "Dortmund", 4]',
    "link_to_itself": "link {number} joins {city} to itself",
    "link_twice": "link {number} is a duplicate at another cost: {one} and {other} are linked for {first} and {second}",
    "negative_cost": "the link from {one} to {other} has a negative cost, {value}",
    "no_link": "{city} is not connected: it has no link",
    "three_steps": "{what} needs three figures, one for each step",
    "too_few_regions": "too few connected regions: {players} players need {count}, and the board has {regions}",
    "cut_off": (
        "too few connected regions: {players} players need {count} whose cities form one network,"
        " but no path leads from {city} to {cities}"
    ),
    "regions_apart": "the regions must be connected, but no path within them leads from {city} to {cities}",
    # A board's tables
    "city_named_twice": "{what} has the city {value} twice",
    "not_rising": "{what} must not fall from one figure to the next",
    "slot_count": "{what} needs {least} to {most} slots, not {count}",
    "foreign_fuel": "the board has figures for {fuel}, but the fuels of {game} are {fuels}",
    "too_much_fuel": "the board starts with {count} {fuel}, but on it {game} has only {most}",
    # Its rules
    "rule_lacks": "the rule {rule} lacks {key}",
    "empty_figure": "{key} of the rule {rule} is empty",
    "rule_plant": "the rule {rule} names plant {plant}, but there is no such plant",
    "rule_twice": "the rule {rule} is there twice",
    "rule_needs": "the rule {rule} needs the rule {other}, which is not in play",
    "rule_needs_key": "the rule {rule} needs the board to have {key}",
    "rule_replaces": "the rules {rule} and {other} cannot go together: the first puts the second out of play",
    "clash_over_burial": "the rules {rule} and {other} cannot go together: both decide what bureaucracy buries",
    "no_first_city": "the rules leave no city in which a player could begin",
    "clash_over_deck": "the rules {rule} and {other} cannot go together: both decide how the deck is made",
    "clash_over_market": "the rules {rule} and {other} cannot go together: both decide the plant market's size",
    "clash_over_steps": "the rules {rule} and {other} cannot go together: they disagree on the steps and their card",
    "islands_linked": "the rule islands needs two sides with no link between them, but {one} is linked to {other}",
    "too_few_lots": "the rule blocked_lots blocks {least} cities whose slot costs {price}, but the board has {count}",
    "plant_is_out": "one rule gives plant {plant} a place, and another leaves it out",
    "plant_placed_twice": "the rules give plant {plant} two places",
    "market_overfull": "{count} plants cannot start in a market of {most}",
    "too_few_plants": "the rules leave too few plants for the market and the deck: {count}, where {least} are needed",
    "too_few_dark_plants": "the rules leave too few dark plants for the market: {count}, where {least} are needed",
    # Options
    "switch_refused": "{switch} cannot be played on {board}",
    "board_of_other_game": "{board} is not played with {game}, only with {games}",
    "region_count": "{players} players need {count} different regions; choose from {regions}",
    "order_differs": "order differs from the order in start; give only one of them",
    # House rules
    "house_trust_players": "the Trust plays only against two players",
    "house_overruled": "the house rule {key} cannot hold here: the map, or the first game, decides that itself",
    "house_end_beyond": "the game cannot end at {count} cities: only {most} are in play",
    "house_step2_late": "Step 2 cannot begin at {count} cities, since the game ends at {most}",
    "house_no_plant": "plant {plant} cannot be left out: it is not in this game",
    "house_plant_twice": "the house rules name plant {plant} twice",
    "house_plant_out": "plant {plant} cannot be given other figures: the map leaves it out",
    # A `start` position
    "start_regions": "the cities in start do not lie within {count} connected regions",
    "start_with_trust": "against the Trust, start needs the key trust, with its plants and cities",
    "start_seats": "start has {count} players, but the game has {players}",
    "start_step": "this game stays in Step 1",
    "start_plant": "unknown plant {plant} in {what}",
    "start_plant_twice": "plant {plant} is in start twice",
    "start_plants": "seat {number} has too many plants: {count}, and the limit is {most}",
    "start_cities": "seat {number} has too many cities: {count}, and the limit is {most}",
    "start_city_elsewhere": "the city {value} lies outside the regions in play",
    "start_city_twice": "seat {number} has {city} twice",
    "start_city_overfull": "{city} is overfull: it holds {most} in Step {step}",
    "start_city_blocked": "{city} is blocked, so it can hold no house",
    "start_fuel_unfit": "the {fuel} of seat {number} does not fit on its plants",
    "start_tokens": "start has too many {fuel} tokens: {count}, and the game has {most}",
}


def one_of(names: Names, value: object, what: str) -> str:
    """Like `Names.require`, but it lists the names however many they are."""
    if isinstance(value, str) and (names.find(value) or names.nearest(value)):
        return names.require(value, what)
    raise fault(COMMON_FAULTS, "unknown_among", what=what, value=quote(value), among=", ".join(names.names))


def bad(code: str, /, **figures: Any) -> BadInput:
    return fault(FAULTS, code, **figures)
