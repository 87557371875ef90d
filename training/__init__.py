"""How the bots get their weights. It is no part of the package; see docs/training.md."""
