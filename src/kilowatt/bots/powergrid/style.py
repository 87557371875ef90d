"""The weights behind the rules of thumb. A level of bot is one set of them, in styles.json."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

MOST_POWERS: Final = 7


@final
class Style:
    """Worths and costs are in cents. A pair of `_early` and `_late` weights is blended as the game goes on."""

    def __init__(self, weights: dict[str, int]) -> None:
        self.weights: Final = weights

        # How long the game will last
        self.city_price: i64 = weights["city_price"]  # Elektro in hand that count as one more city
        self.pace: i64 = weights["pace"]  # hundredths of a city that the leader gains a round
        self.counts: i64 = weights["counts"]  # 1 if it counts everyone's last round
        self.doubtful_end: i64 = weights["doubtful_end"]  # % chance of the end when those who could end it would lose
        self.last_city: i64 = weights["last_city"]  # worth of a city powered in the last round

        # What fuel will cost
        self.rush: i64 = weights["rush"]  # % of the demand of earlier buyers that is expected to be bought
        self.crowd: i64 = weights["crowd"]  # % of a round's demand that is gone when it buys in later rounds
        self.drift: i64 = weights["drift"]  # % of a round's excess of demand over resupply that is added to that
        self.own_demand: i64 = weights["own_demand"]  # % of a plant's own tokens likewise
        self.shortage: i64 = weights["shortage"]  # cents more for each token by which the market falls short
        self.last_shortage: i64 = weights["last_shortage"]  # added to that in the last round

        # What a plant is worth
        self.now: i64 = weights["now"]  # % of what it adds to this round's income less fuel
        self.soon: i64 = weights["soon"]  # the same for the next round
        self.later: i64 = weights["later"]  # the same for each round after that
        self.horizon: i64 = weights["horizon"]  # hundredths of a round for which `later` is counted
        self.growth_soon: i64 = weights["growth_soon"]  # hundredths of a city that it expects to add by the next round
        self.growth_later: i64 = weights["growth_later"]  # and again by the rounds after
        self.momentum: i64 = weights["momentum"]  # % of the cities that it can afford now that it expects to build
        self.final: i64 = weights["final"]  # worth of a city of capacity for the last round, just before it
        self.final_span: i64 = weights["final_span"]  # hundredths of a round over which that fades
        self.final_slack: i64 = weights["final_slack"]  # hundredths of capacity wanted beyond its likely cities
        self.final_cap: i64 = weights["final_cap"]  # and at most, beyond the cities that end the game
        self.hunger: i64 = weights["hunger"]  # added to `final` for each city that it could own but not power
        self.wealth: i64 = weights["wealth"]  # % more for all of a plant's future, for each 100 Elektro in hand
        self.reluctance_early: i64 = weights["reluctance_early"]  # worth that a purchase must add
        self.reluctance_late: i64 = weights["reluctance_late"]
        self.free_place: i64 = weights["free_place"]  # worth of buying without scrapping
        self.first_number: i64 = weights["first_number"]  # cost of each point of a plant's number in round 1
        self.top_number: i64 = weights["top_number"]  # the same later, for points above its highest plant
        self.per_token: i64 = weights["per_token"]  # cost of each token that it burns, beyond the price
        self.hybrid: i64 = weights["hybrid"]  # worth of a choice of fuels
        self.green: i64 = weights["green"]  # and of needing none
        self.keep: i64 = weights["keep"]  # worth of a city of capacity when it chooses what to scrap
        # The worth of a plant for lasting, by the cities that it powers
        self.size_early: Final[list[i64]] = [0] + [weights[f"size_early_{n + 1}"] for n in range(MOST_POWERS)]
        self.size_late: Final[list[i64]] = [0] + [weights[f"size_late_{n + 1}"] for n in range(MOST_POWERS)]

        # How far to bid: % of the gain from other plants that it expects if it drops out
        self.best_other: i64 = weights["best_other"]  # the best on sale
        self.second_other: i64 = weights["second_other"]  # the second best
        self.next_other: i64 = weights["next_other"]  # the next to come
        self.alone: i64 = weights["alone"]  # the best on sale, if no rival would be left
        self.alone_next: i64 = weights["alone_next"]  # the next to come likewise
        self.unseen_other: i64 = weights["unseen_other"]  # worth of the next draw in Step 3
        self.boldness: i64 = weights["boldness"]  # % of the margin above the minimum that it is willing to bid
        self.noise: i64 = weights["noise"]  # Elektro by which a limit may be off, either way
        self.wobble: i64 = weights["wobble"]  # and % of the limit on top of that

        # Buying and burning fuel
        self.fuel_income: i64 = weights["fuel_income"]  # % of the income that fuel brings
        self.stock: i64 = weights["stock"]  # % of next round's price up to which it buys ahead
        self.stock_late: i64 = weights["stock_late"]  # what that becomes as the game goes on
        self.spite: i64 = weights["spite"]  # worth of each city that a later buyer cannot fuel
        self.last_spite: i64 = weights["last_spite"]  # added to that in the last round
        self.stock_reserve: i64 = weights["stock_reserve"]  # Elektro that it keeps rather than buy ahead
        self.stock_rush: i64 = weights["stock_rush"]  # % of a round's demand that it expects to go before it next buys
        self.thrift: i64 = weights["thrift"]  # % of a token's price that it saves by not burning it

        # How many cities to build
        self.build_income: i64 = weights["build_income"]  # % of the income that they add
        self.city_early: i64 = weights["city_early"]  # worth of owning a city
        self.city_late: i64 = weights["city_late"]
        self.city_step1: i64 = weights["city_step1"]  # added in Step 1
        self.unpowered_early: i64 = weights["unpowered_early"]  # cost of a city beyond the plants' capacity
        self.unpowered_late: i64 = weights["unpowered_late"]
        self.rich: i64 = weights["rich"]  # % of cash above `savings` that it regards as idle
        self.order_early: i64 = weights["order_early"]  # cost of each rival behind it in the next turn order
        self.order_late: i64 = weights["order_late"]
        self.savings: i64 = weights["savings"]  # Elektro that it wants for the next round
        self.savings_per_city: i64 = weights["savings_per_city"]  # more for each city that its plants will lack
        self.shortfall: i64 = weights["shortfall"]  # % of what it lacks of that
        self.step2: i64 = weights["step2"]  # cost of beginning Step 2

        # Where to build
        self.start_radius: i64 = weights["start_radius"]  # link cost that bounds a first city's cluster
        self.start_crowding: i64 = weights["start_crowding"]  # % less for a city that a rival is nearer to
        self.start_neighbour: i64 = weights["start_neighbour"]  # cost of each Elektro to the nearest free city
        self.radius: i64 = weights["radius"]  # link cost within which a later city opens up others
        self.opening: i64 = weights["opening"]  # worth of each Elektro by which it brings them nearer
        self.contest: i64 = weights["contest"]  # and by which a rival is within `radius` of its last open slot

        # Looking ahead, from `medium` up. Bonuses are in hundredths of a % of the chance of winning
        self.futures_in_auction: i64 = weights["futures_in_auction"]  # that each plan meets at most
        self.futures: i64 = weights["futures"]  # the same in other phases, where no draw matters much
        self.futures_for_price: i64 = weights["futures_for_price"]  # in which it tries a price
        self.doubt_in_auction: i64 = weights["doubt_in_auction"]  # bonus for the plan that the rules of thumb prefer
        self.doubt: i64 = weights["doubt"]  # the same in other phases
        self.haste: i64 = weights["haste"]  # bonus for each round by which a plan shortens the game
