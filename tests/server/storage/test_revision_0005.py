"""The first database with reviews opens whole."""

from kilowatt.server import admin
from kilowatt.server.storage import reviews
from kilowatt.server.storage.rows import from_row
from tests.server.storage.dumps import lay_down, rows_in


def test_a_review_is_there_for_the_game_as_it_ended_and_no_other(database):
    lay_down(database, rows_in("revision_0004.sql", "revision_0005.sql"))
    with admin.opened(database) as store, store.engine.connect() as connection:
        table = from_row(store.load("agc2lrglpjuw6drm"))
        assert reviews.find(connection, table.id, table.state.version)["chances"][-1] == [1, 0]
        assert reviews.find(connection, table.id, table.state.version + 1) is None
