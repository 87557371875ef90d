"""Private. How the bots play Future Energy.

`outlook` and `siting` put a value in points on what a move brings, by a level's `weights`. `options` lists the moves
worth considering with those values, and `strategy` chooses among them, with `lookahead` for the hard bot.
"""
