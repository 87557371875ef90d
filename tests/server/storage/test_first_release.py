import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kilowatt.server import admin
from kilowatt.server.storage.rows import from_row
from kilowatt.server.tables import flow, lobby, reading


@pytest.fixture
def tables(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(Path(__file__).with_name("first_release.sql").read_text("utf-8"))
    with admin.opened(str(tmp_path / "old.db")) as store:
        return [from_row(store.load(table_id)) for table_id, _ in admin.listing(store)]


def test_a_game_in_play_keeps_its_seats_plans_chat_and_luck(tables):
    table = tables[0]
    own = [reading.for_screen(table, reading.Screen([table.holder(f"token-{seat}")]))["own"] for seat in range(3)]
    assert (own[0]["queue"][0]["moves"], own[1]["limit"], own[2]["forced"]) == (("build Köln", "pass"), 9, True)
    assert (table.chat[0].text, table.state.vote.waiting) == ("Viel Glück!", (1, 2))
    assert (table.state.pace, table.state.turn_seconds, table.state.clock.deadline) == (1.5, 60, 1060)
    for seat in (2, 0):
        flow.move(table, seat, table.state.version, ["pass"], 1001)
    assert [*map(str, table.game.moves)] == ["offer 5", "bid 5", "bid 6", "pass", "pass", "draw 13"]


def test_an_invitation_still_works(tables):
    assert lobby.join(tables[1], "tbi7pfpu33dytn6oozmeglhkac", "Pink", None, None)[0] == 1
    lobby.start(tables[1], "normal")
    assert tables[1].state.stage == "regions"


def test_a_finished_game_and_a_board_of_ones_own_open(tables):
    assert tables[2].game.view()["result"] == {"places": [1, 2], "scores": [94, 68]}
    assert (tables[3].game.components()["board"]["name"], tables[3].state.seats[1].stand_in) == ("Elsewhere", True)
