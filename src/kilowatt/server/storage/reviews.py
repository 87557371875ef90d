"""The statements about reviews. Each is kept with its table, so that it is worked out only once."""

import json

from sqlalchemy import Connection, delete, insert, select

from kilowatt.core.protocol import Json
from kilowatt.server.storage.schema import reviews, tables

FORMAT = 1  # a review in another is worked out again


def find(connection: Connection, table_id: str, version: int) -> Json | None:
    wanted = reviews.c.table_id == table_id, reviews.c.version == version, reviews.c.format == FORMAT
    text = connection.scalar(select(reviews.c.review).where(*wanted))
    return None if text is None else dict(json.loads(text))


def put(connection: Connection, table_id: str, version: int, review: Json) -> None:
    """Unless the table has gone meanwhile. Its row is locked, since another process may have the same to store."""
    if connection.scalar(select(tables.c.id).where(tables.c.id == table_id).with_for_update()):
        connection.execute(delete(reviews).where(reviews.c.table_id == table_id))
        row = {"table_id": table_id, "version": version, "format": FORMAT, "review": json.dumps(review)}
        connection.execute(insert(reviews), row)
