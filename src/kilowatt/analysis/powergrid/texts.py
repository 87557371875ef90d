"""The reasons in English. They speak of the better plan, and "otherwise" of the other."""

REASONS = {
    # The end
    "ends_behind": (
        "Otherwise {seat} ends the game by reaching {cities_else} cities, and loses: {other} powers"
        " {rival_powered_else} to {seat}'s {powered_else}."
    ),
    "ends_level": (
        "Otherwise {seat} ends the game by reaching {cities_else} cities, and loses the tie-break to {other}."
    ),
    "ends_ahead": "The game ends in round {round} and {seat} wins, powering {powered} to {other}'s {rival_powered}.",
    "wins_level": (
        "The game ends in round {round} with both powering {powered}, and {seat} beats {other} on the tie-break."
    ),
    "game_goes_on": "Otherwise the game ends in round {round}, and {other} wins it.",
    # Plants
    "overbid": "Otherwise {seat} pays {price_else} for plant {plant_else}, which opens at {least_else}.",
    "no_gain_plant": (
        "Otherwise {price_else} Elektro go on plant {plant_else}, which adds nothing to {seat}'s capacity."
    ),
    "needless_plant": (
        "Otherwise {price_else} Elektro go on plant {plant_else}, and up to round {round} it powers no extra city."
    ),
    "little_left": "Otherwise plant {plant_else} leaves {seat} {left_else} for fuel and cities, instead of {left}.",
    "smaller_plant_bill": (
        "Up to round {round}, {seat} pays {plant_total} for plants instead of {plant_total_else}, and still powers"
        " {powered} cities then."
    ),
    "gets_plant": "Plant {plant}, for {price}, gives {seat} a capacity of {capacity} instead of {capacity_else}.",
    "gets_later_plant": (
        "Once {other} has taken plant {sold}, {seat} gets plant {plant} for {price}, and a capacity of {capacity}"
        " instead of {capacity_else}."
    ),
    "cheaper_plant": "Plant {plant} costs {price}, where plant {plant_else} would cost {price_else}.",
    "wrong_scrap": "Keeping plant {scrapped_else} leaves a capacity of {capacity} instead of {capacity_else}.",
    "lost_fuel": "Otherwise scrapping plant {scrapped_else} throws away {lost_else} of {seat}'s fuel tokens.",
    "denies_plant": (
        "Otherwise {other} gets plant {plant}, and in round {round} powers {rival_powered_else} instead of"
        " {rival_powered}."
    ),
    # Fuel
    "sold_out": (
        "Otherwise {fuel} runs out in round {round} before {seat} has enough, and plant {idle_else} stands idle:"
        " {seat} powers {powered_else} instead of {powered}."
    ),
    "too_little_fuel": (
        "Otherwise plant {idle_else} stands idle for lack of fuel in round {round}, and {seat} powers {powered_else}"
        " instead of {powered}."
    ),
    "too_much_fuel": (
        "Otherwise {seat} spends {fuel_cost_else} on fuel instead of {fuel_cost}, and powers no extra city this round."
    ),
    "starves_rival": (
        "In round {round} {fuel} runs out before {other} has enough, so {other} powers {rival_powered} instead of"
        " {rival_powered_else}."
    ),
    "stock_up": (
        "Stocking up now makes the fuel for this round and the next cost {fuel_total} instead of {fuel_total_else}."
    ),
    # Cities
    "dark_cities": (
        "Otherwise {seat} spends {build_cost_else} to reach {cities_else} cities, and powers only {powered_else} of"
        " them."
    ),
    "cheaper_cities": "Reaching {cities} cities by round {round} costs {build_total} instead of {build_total_else}.",
    "room_to_grow": (
        "It leaves more room: {seat}'s three cheapest next cities cost {next_cities} instead of {next_cities_else}."
    ),
    "city_taken": "Otherwise {other} builds in {city} before {seat} does.",
    "holds_rival_back": "It holds {other} to {rival_powered} powered cities instead of {rival_powered_else}.",
    # What follows
    "turn_order": (
        "Further back in turn order, {seat} buys fuel earlier in round {round}, and pays {fuel_cost} instead of"
        " {fuel_cost_else}."
    ),
    "cheaper_fuel": (
        "Up to round {round}, fuel costs {fuel_total} instead of {fuel_total_else} and powers no fewer cities."
    ),
    "dearer_for_rivals": (
        "Up to round {round}, the others pay {rival_fuel_total} for fuel instead of {rival_fuel_total_else}."
    ),
    "money_for_plant": (
        "The money that is kept buys plant {plant} in round {round}, for a capacity of {capacity} instead of"
        " {capacity_else}."
    ),
    "more_capacity": "With more capacity, {seat} powers {powered} cities in round {round} instead of {powered_else}.",
    "more_cities": (
        "In round {round} {seat} has {cities} cities instead of {cities_else}, and powers {powered} instead of"
        " {powered_else}."
    ),
    "plants_not_run": "The fuel in hand can power {powered} cities, and otherwise it powers only {powered_else}.",
    "tie_money": (
        "The game ends level at {powered} cities, so money decides: {seat} keeps {money} instead of {money_else}."
    ),
    "larger_network": "By round {round} {seat} has {cities} cities instead of {cities_else}.",
    "more_money": "{seat} ends round {round} with {money} instead of {money_else}, and no fewer cities or capacity.",
}
