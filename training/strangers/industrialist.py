"""The stranger that builds capacity early."""

from training.strangers.clock import between
from training.strangers.habits import Habits
from training.strangers.table import Plant, Table, capacity


class Industrialist(Habits):
    """Pays for large plants before it needs them, and wants more capacity than anybody else at every stage."""

    name = "Industrialist"

    ambition: float
    """What each city of capacity is worth, up to a `lead` over the strongest rival. It halves as the game goes on."""
    lead: float

    def worth(self, table: Table, costs: dict[Plant, float]) -> float:
        strongest = max([table.players[seat]["capacity"] for seat in table.rivals])
        wanted = min(strongest + self.lead, table.board.components["max_cities"])
        ahead = min(capacity(costs), wanted) * between(table, self.ambition, self.ambition / 2)
        return super().worth(table, costs) + (ahead if table.me["plants"] else 0)
