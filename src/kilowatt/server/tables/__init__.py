"""Private. A table and its customs: seats, plans, undo, clocks and votes. Nothing here waits or stores."""
