"""The database's tables. A change here needs a migration, and a new `REVISION`. Times are seconds since 1970."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

REVISION = "0005"

metadata = MetaData()

installation = Table(
    "installation",
    metadata,
    Column("id", String(32), primary_key=True),  # one row, which tells this server's cookie from another's
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False, index=True),
    Column("wake_at", Double, index=True),  # when a bot, a clock or a vote next needs the server
    Column("setup", Text, nullable=False),  # this and the next three are JSON
    Column("chat", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("awaited", Integer, nullable=False, server_default="0"),  # a bit for each seat that the table waits for
    Column("club_id", String(32)),
    Column("ended", Double),
    Index("ix_tables_club_id", "club_id", "ended"),
)

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),  # empty until they give one
    Column("colour", String(16), nullable=False),
    Column("language", String(8), nullable=False),
    Column("created", Double, nullable=False),
    Column("used", Boolean, nullable=False),  # until then it holds nothing, and may be cleared away
    Index("ix_players_used", "used", "created"),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("key_hash", String(40), nullable=False, index=True, unique=True),
    Column("label", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("link_hash", String(40), index=True),  # of the link that it last made for another device
    Column("link_expires", Double),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("held", Integer, nullable=False),  # a bit for each seat that the player holds at the table
    Column("ended", Double),  # as the table's
    Column("hidden", Boolean, nullable=False),  # taken off the player's list
    Index("ix_seats_player_id", "player_id", "ended"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, nullable=False),  # the table's
    Column("format", Integer, nullable=False),
    Column("review", Text, nullable=False),  # JSON
)

results = Table(
    "results",
    metadata,
    Column("id", String(32), primary_key=True),  # its table's, if it had one
    Column("table_id", ForeignKey("tables.id", ondelete="SET NULL"), index=True),
    Column("typed", Boolean, nullable=False),  # played with cardboard
    Column("game", String(32), nullable=False),
    Column("family", String(32), nullable=False),
    Column("board", Text, nullable=False),
    Column("rounds", Integer),
    Column("ended", Double, nullable=False),
    Column("club_id", String(32)),
    Column("unrated", Text, nullable=False),  # the reasons, with commas between them
    Index("ix_results_club_id", "club_id", "ended"),
)

result_seats = Table(
    "result_seats",
    metadata,
    Column("result_id", ForeignKey("results.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("bot", String(16)),
    Column("name", Text, nullable=False),
    Column("colour", String(16), nullable=False),
    Column("place", Integer, nullable=False),
    Column("figures", Text, nullable=False),  # JSON
)
