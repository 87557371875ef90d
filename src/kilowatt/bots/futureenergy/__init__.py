"""Private. How the bots play Future Energy.

`outlook` and `placement` put a value in points on what a move brings, by a level's `style`. `options` lists the moves
worth considering with those values, and `policy` chooses among them, with `lookahead` for the hard bot. That asks
the `judge`, a network that reads the `features` of a table.
"""
