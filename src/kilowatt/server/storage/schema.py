"""The database's one table. A change here needs a migration, and a new `REVISION`."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text

REVISION = "0001"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False, index=True),
    Column("wake_at", Double, index=True),  # when a bot, a clock or a vote next needs the server
    Column("setup", Text, nullable=False),  # this and the rest are JSON
    Column("chat", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("state", Text, nullable=False),
)
