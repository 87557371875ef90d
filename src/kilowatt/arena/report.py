"""A tournament's statistics, kept as running sums so that they take the same room after any number of games."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence

from kilowatt.arena.match import COLUMNS, Row
from kilowatt.arena.tournament import Tournament
from kilowatt.core.protocol import Json

FORFEITS_SHOWN = 5
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)  # 97.5% points, from 1 degree of freedom


class WinShare:
    """The share of games that one side wins. The games of a deal are not independent, so the deal is the unit."""

    def __init__(self) -> None:
        self.wins = 0.0
        self.games = 0
        self.deals = 0
        self._deal = -1
        self._deal_wins = 0.0
        self._deal_games = 0
        self._wins_squared = self._products = self._games_squared = 0.0  # sums over deals

    def add(self, deal: int, win: float) -> None:
        if deal != self._deal:
            self._deal, self._deal_wins, self._deal_games = deal, 0.0, 0
            self.deals += 1
        self._count_deal(-1)
        self._deal_wins += win
        self._deal_games += 1
        self._count_deal(+1)
        self.wins += win
        self.games += 1

    def _count_deal(self, sign: int) -> None:
        self._wins_squared += sign * self._deal_wins**2
        self._products += sign * self._deal_wins * self._deal_games
        self._games_squared += sign * self._deal_games**2

    def interval(self) -> tuple[float, float]:
        """95%: Wilson's interval, for as many independent games as the spread between deals is worth."""
        if self.deals < 2:
            return 0.0, 1.0
        share = min(self.wins / self.games, 1.0)
        squares = self._wins_squared - 2 * share * self._products + share**2 * self._games_squared
        variance = squares * self.deals / (self.deals - 1) / self.games**2
        spread = share * (1 - share)
        # With all won or all lost nothing shows how alike a deal's games are, so assume that they are one game.
        worth = self.deals if spread < 1e-12 else spread / max(variance, spread / self.games)
        pull = _student(self.deals - 1) ** 2 / worth
        middle, half = share + pull / 2, math.sqrt(pull * spread + pull**2 / 4)
        return max(0.0, (middle - half) / (1 + pull)), min(1.0, (middle + half) / (1 + pull))


def _student(freedom: int) -> float:
    return _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else 1.96 + 2.37 / freedom + 3.1 / freedom**2


class _Means:
    def __init__(self) -> None:
        self._sums: dict[str, float] = defaultdict(float)
        self._weight = 0.0

    def add(self, figures: dict[str, float], weight: float = 1.0) -> None:
        self._weight += weight
        for name, figure in figures.items():
            self._sums[name] += figure * weight

    def values(self) -> dict[str, float]:
        return {name: round(total / self._weight, 3) for name, total in self._sums.items()}


class _Side:
    """All the seats of one bot."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.share = WinShare()
        self.places = 0
        self.forfeits = 0
        self.means = _Means()

    def summary(self, alone: bool) -> Json:
        played = max(self.share.games * self.seats, 1)
        interval = (1.0, 1.0) if alone else self.share.interval()
        return {
            "seats": self.seats,
            "win_rate": round(self.share.wins / played, 10),
            "interval": [round(end / self.seats, 10) for end in interval],
            "mean_place": round(self.places / played, 3),
            "forfeits": self.forfeits,
            "means": self.means.values(),
        }


class Report:
    """What has been played so far. Games must be added in their order."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.games = 0
        self._sides = {bot: _Side(list(tournament.seats).count(bot)) for bot in tournament.seats}
        self._length = _Means()
        self._winners = _Means()
        self._forfeits: list[Json] = []

    def add(self, rows: Sequence[Row], record: str) -> None:
        """Count a game. Its record is needed only after a forfeit."""
        self.games += 1
        for bot, side in self._sides.items():
            side.share.add(rows[0]["deal"], sum(row["win"] for row in rows if row["bot"] == bot))
        for row in rows:
            self._sides[row["bot"]].places += row["place"]
        if loser := next((row for row in rows if row["forfeit"]), None):
            self._add_forfeit(loser, record)
        else:
            self._add_figures(rows)

    def _add_forfeit(self, row: Row, record: str) -> None:
        self._sides[row["bot"]].forfeits += 1
        if len(self._forfeits) < FORFEITS_SHOWN:
            where = {key: row[key] for key in ("game", "seat", "bot")}
            self._forfeits.append({**where, "reason": row["forfeit"], "record": json.loads(record or "null")})

    def _add_figures(self, rows: Sequence[Row]) -> None:
        self._length.add({"rounds": rows[0]["rounds"]})
        for row in rows:
            figures = {name: figure for name, figure in row.items() if name not in COLUMNS}
            self._sides[row["bot"]].means.add(figures)
            if row["win"]:
                self._winners.add(figures, row["win"])

    def summary(self) -> Json:
        """What `kilowatt arena --json` prints. Means leave out forfeited games."""
        return {
            "game": self.tournament.game,
            "seed": self.tournament.seed,
            "games": self.games,
            "deals": math.ceil(self.games / len(self.tournament.seats)),
            "bots": {bot: side.summary(alone=len(self._sides) == 1) for bot, side in self._sides.items()},
            "mean_rounds": self._length.values().get("rounds"),
            "winner_means": self._winners.values(),
            "forfeits": sum(side.forfeits for side in self._sides.values()),
            "first_forfeits": self._forfeits,
        }
