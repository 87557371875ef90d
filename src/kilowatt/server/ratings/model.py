"""The rating model, and the fixed ratings of the bots."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kilowatt.server.shapes import Level

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

# Measured by `benchmarks/bot_ratings.py`. docs/clubs.md has their intervals.
BOTS: dict[str, dict[Level, int]] = {
    "powergrid": {"random": -360, "easy": 840, "normal": 1000, "medium": 1250, "hard": 1530, "expert": 1570},
    "futureenergy": {"random": -20, "easy": 900, "normal": 1000, "medium": 1220, "hard": 1410, "expert": 1430},
}

FIRST_RATING = 1000  # of a newcomer and of `normal`
SETTLED_AFTER = 3  # rated games
_FIRST_MU = 25  # this and the next are openskill's defaults
_FIRST_SIGMA = 25 / 3
_POINTS_A_MU = 20
_AMBITION = 40  # points; enough that a first win against `normal` brings the advice to try `medium`


class Skill(NamedTuple):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_SIGMA

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + _POINTS_A_MU * (self.mu - _FIRST_MU))


def skill_at(rating: float, sigma: float = 0) -> Skill:
    return Skill(_FIRST_MU + (rating - FIRST_RATING) / _POINTS_A_MU, sigma)


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # slow to import, and not needed before a game ends

    return PlackettLuce(mu=_FIRST_MU, sigma=_FIRST_SIGMA)


def rated(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The skills of the seats after one game."""
    teams = _model().rate([[_model().rating(*skill)] for skill in skills], ranks=[*places])
    return [Skill(player.mu, player.sigma) for (player,) in teams]


def level_to_try(family: str, rating: int) -> Level:
    levels = BOTS[family]
    return min((level for level in levels if level != "random"), key=lambda x: abs(levels[x] - rating - _AMBITION))
