"""Alembic runs this, on the connection that `database.upgrade` hands it."""

from alembic import context

from kilowatt.server.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
