"""Private. The server. `web` speaks HTTP, `live` keeps tables in memory and moves their bots, `storage` holds the
truth, and `tables` has the customs of a table, with no input or output. None of them asks which game it holds.
"""
