"""Private. What every game is made of: moves, the state protocol, chance, and reading what people typed."""
