"""The analysis board, the real table, puzzles and reviews. But for reviews, the page keeps all their state."""
