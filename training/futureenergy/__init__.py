"""How Future Energy's bots get their weights: `styles` tunes the rules of thumb, and `__main__` fits the judge."""
