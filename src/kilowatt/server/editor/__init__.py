"""What the map editor asks of the engine. The page keeps the draft."""
