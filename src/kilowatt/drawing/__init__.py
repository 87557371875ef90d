"""Private. Lays a board out over real coastlines, and draws it. It knows no rule of any game.

`atlas.lay_out` takes a `Plan` through these steps: `projection` flattens the globe, `spreading` moves crowded places
apart, `routing` draws the links and finds room for their costs, `warp` bends the land to follow the places, `world`
cuts the outlines and `regions` shares the land out. `svg` paints the result.
"""
