import pytest

from kilowatt.bots.families import strategy_of
from kilowatt.bots.powergrid import strategy
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.weights import STYLES


@pytest.fixture
def without_spite(monkeypatch):
    """Rules of thumb that never buy fuel to starve a rival, so that only looking ahead can find that."""
    innocent = Style(STYLES["hard"].weights | {"spite": 0, "last_spite": 0})
    monkeypatch.setattr(strategy, "STRATEGY", strategy.PowerGridStrategy([STYLES["easy"], STYLES["normal"], innocent]))
    strategy_of.cache_clear()
    yield
    strategy_of.cache_clear()
