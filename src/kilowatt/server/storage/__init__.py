"""Private. The database, which is the truth about every table."""
