"""What a player owns, and what their plants can store and burn (2.2 to 2.4)."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.powergrid.network import OWNED, Path
from kilowatt.powergrid.plants import FUELS, HYBRID, NO_FUEL, Plant, insert, numbers, numbers_in
from kilowatt.powergrid.setting import Setting


@final
class Player:
    """The lists are replaced when they change, so copies share them."""

    def __init__(self, setting: Setting, like: "Player | None" = None) -> None:
        self.setting: Final = setting
        self.money: i64 = setting.start_money if like is None else like.money
        self.plants: list[Plant] = [] if like is None else like.plants  # ascending
        self.idle: i64 = i64(0) if like is None else like.idle  # as bits: those that are never run, not in `plants`
        self.storage: i64 = i64(0) if like is None else like.storage  # a byte for each kind of plant; see `places`
        self.needs: i64 = i64(0) if like is None else like.needs  # the same for what they burn in one run of all
        self.powers: i64 = i64(0) if like is None else like.powers
        self.tokens: i64 = i64(0) if like is None else like.tokens  # a byte for each fuel; see `held`
        self.cities: list[int] = [] if like is None else like.cities  # in the order built
        self.reach: list[Path] = setting.first_reach if like is None else like.reach  # to each city

    def add_plant(self, plant: Plant) -> None:
        if plant.powers == 0:
            self.idle |= plant.bit
            return
        self.plants = self.plants.copy()
        insert(self.plants, plant)
        self.storage += plant.stores << 8 * plant.fuel
        self.needs += plant.needs
        self.powers += plant.powers

    def remove_plant(self, plant: Plant) -> None:
        self.plants = [other for other in self.plants if other is not plant]
        self.storage -= plant.stores << 8 * plant.fuel
        self.needs -= plant.needs
        self.powers -= plant.powers

    def plant_numbers(self) -> list[int]:
        """Ascending, and with the idle ones."""
        return numbers(self.plants) if self.idle == 0 else sorted(numbers(self.plants) + numbers_in(self.idle))

    def highest_plant(self) -> i64:
        highest: i64 = 0
        if self.plants:
            highest = self.plants[-1].number
        while self.idle >> highest > 1:
            highest += 1
        return highest

    def places(self, fuel: i64) -> i64:
        """The tokens that the plants of one fuel can store, or the hybrids."""
        return self.storage >> 8 * fuel & 255

    def owns(self, plant: Plant) -> bool:
        for other in self.plants:  # noqa: SIM110 (this compiles to a plain loop)
            if other is plant:
                return True
        return False

    def capacity(self) -> i64:
        """The cities that all the plants could power."""
        return self.powers

    def has(self, city: i64) -> bool:
        return city >= 0 and self.reach[city] is OWNED

    def add_city(self, city: i64) -> None:
        network = self.setting.network
        reach = network.extended(self.reach, city) if self.cities else network.paths[city].copy()
        reach[city] = OWNED
        self.reach = reach
        self.cities = self.cities.copy()
        self.cities.append(city)

    def held(self, fuel: i64) -> i64:
        return self.tokens >> 8 * fuel & 255

    def fuel(self) -> list[int]:
        """The tokens in hand, by fuel."""
        return [self.held(fuel) for fuel in range(i64(FUELS))]

    def add_fuel(self, fuel: i64, tokens: i64) -> None:
        """Or take some away."""
        self.tokens += tokens * (1 << 8 * fuel)

    def excess(self, fuel: i64, less: i64 = 0) -> i64:
        """The tokens of a fuel, after `less` are gone, that its own plants cannot hold."""
        over: i64 = self.held(fuel) - self.places(fuel)
        return max(0, over - less)

    def hybrid_room(self) -> i64:
        """The free places on hybrids once the other plants are full. It is negative while fuel overflows."""
        return self.places(HYBRID) - self.excess(self.setting.first_fuel) - self.excess(self.setting.second_fuel)

    def room(self, fuel: i64) -> i64:
        """How many more tokens of a fuel would fit. It is negative while that fuel overflows."""
        own: i64 = self.places(fuel) - self.held(fuel)
        if fuel != self.setting.first_fuel and fuel != self.setting.second_fuel:
            return own
        return self.hybrid_room() + max(0, own)

    def can_burn(self, plant: Plant, second: i64) -> bool:
        """Whether the plant can be fuelled. A hybrid burns `second` tokens of its second fuel, the rest its first."""
        if plant.fuel == NO_FUEL:
            return True
        if plant.fuel != HYBRID:
            return self.held(plant.fuel) >= plant.burns
        one = self.setting.first_fuel
        other = self.setting.second_fuel
        first = plant.burns - second
        if self.held(one) < first or self.held(other) < second:
            return False
        # 2.4: with this mix lying on the hybrid, all other tokens must still have a place.
        return self.excess(one, first) + self.excess(other, second) + plant.burns <= self.places(HYBRID)

    def burn(self, plant: Plant, second: i64) -> None:
        if plant.fuel == HYBRID:
            self.add_fuel(self.setting.first_fuel, second - plant.burns)
            self.add_fuel(self.setting.second_fuel, -second)
        elif plant.fuel != NO_FUEL:
            self.add_fuel(plant.fuel, -plant.burns)

    def output(self, chosen: i64) -> i64:
        """The cities that some plants power together, or -1 if the fuel does not reach. Bit n chooses `plants[n]`."""
        powers: i64 = 0
        needs: i64 = 0  # a byte for each kind of plant
        for plant in self.plants:
            if chosen & 1 != 0:
                powers += plant.powers
                needs += plant.needs
            chosen >>= 1
        for_hybrids: i64 = 0
        for fuel in range(i64(FUELS)):
            left: i64 = self.held(fuel) - (needs >> 8 * fuel & 255)
            if left < 0:
                return -1
            if fuel == self.setting.first_fuel or fuel == self.setting.second_fuel:
                for_hybrids += left
        if for_hybrids < needs >> 8 * HYBRID:
            return -1
        return powers

    def fuelled(self) -> tuple[int, int]:
        """The most cities that the fuel in hand could power, and the choice of plants that does it."""
        most: i64 = 0
        best: i64 = 0
        for chosen in range(i64(1 << len(self.plants))):
            if self.output(chosen) >= most:
                most = self.output(chosen)
                best = chosen
        return most, best

    def most_powered(self) -> i64:
        """How many of their own cities the player could power with the fuel in hand (8.1)."""
        best: i64 = 0
        cities: i64 = len(self.cities)
        chosen: i64 = len(self.plants)
        chosen = (1 << chosen) - 1
        while chosen > 0 and best < cities:
            powers = self.output(chosen)
            if powers > best:
                best = powers
            chosen -= 1
        return best if best < cities else cities
