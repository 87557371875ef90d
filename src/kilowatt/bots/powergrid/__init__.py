"""Private. Power Grid's rules of thumb, plans and playouts, for every edition and board.

All the arithmetic is in whole numbers, so that every machine plays the same game. A *worth* is in cents: hundredths
of an Elektro. A name that ends in `_100` is in hundredths of its unit.
"""
