"""The table at the start of a round as named whole numbers. Changing them means training the evaluator anew.

No figure names a map or a city, so one network serves every board.
"""
