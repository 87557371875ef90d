"""Private. The Future Energy engine.

`table` holds a position. `setup`, `actions`, `moving`, `building`, `effects` and `scoring` hold the rules, by the
rulebook's headings, and `turn` puts them in order. `state` joins them behind the state protocol.
"""
