"""The stranger that buys up the fuel that others need."""

from training.strangers.habits import Habits
from training.strangers.table import Plant, Table


class Monopolist(Habits):
    """Likes plants that store what its rivals burn, stays behind to buy first, and empties a row when that hurts."""

    name = "Monopolist"

    greed: float
    """What an Elektro that a rival must pay is worth to it."""
    famine: float
    """What a rival is taken to lose with a token that it cannot get."""
    storage: float
    """What room for a token is worth, of a fuel that the rivals burn as fast as it comes."""

    def worth(self, table: Table, costs: dict[Plant, float]) -> float:
        resupply = table.view["resupply"]
        wanted = [fuel for fuel, burnt in table.demand.items() if burnt >= resupply[fuel]]
        room = sum([plant.burns for plant in costs if any(fuel in wanted for fuel in plant.fuels)])
        return super().worth(table, costs) + self.storage * room

    def harm(self, table: Table, fuel: str, bought: int) -> float:
        row = table.prices[fuel]
        needed = 0
        for seat in table.later:
            burnt = sum([plant.burns for plant in table.plants[seat] if plant.fuels == (fuel,)])
            needed += max(0, burnt - table.players[seat]["fuel"][fuel])
        if bought + needed >= len(row):
            return self.greed * self.famine
        harm: float = row[bought + needed] - row[bought]
        next_round = len(row) - bought - needed + table.view["resupply"][fuel] - table.demand[fuel]
        if next_round <= 0:
            harm += self.famine / 2
        return self.greed * harm
