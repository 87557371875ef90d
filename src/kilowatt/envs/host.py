"""Private. What the PettingZoo and Gymnasium environments share: dealing games, and showing them."""

import io
from typing import Any

from kilowatt.core.extras import needs
from kilowatt.core.rules import RANDOM_BOARD
from kilowatt.core.spelling import Names
from kilowatt.envs.arrays import Observation
from kilowatt.envs.encoding import encoding_for
from kilowatt.envs.episode import Episode
from kilowatt.games.game import Game, rules_for, state_of
from kilowatt.games.starting import checked_game, new_game, redealt

with needs("rl"):
    import numpy as np
    from gymnasium import spaces
    from gymnasium.error import ResetNeeded

RENDER_MODES = ["ansi", "human", "rgb_array"]
SEEDS = 2**63  # a generator's numbers below this seed the games and the bots
_FRAME = 800  # pixels each way, whatever the regions, since a video needs one size


class Host:
    """The base of both environments."""

    render_mode: str | None

    def _set_up(self, game: str, actions: str, render_mode: str | None, options: dict[str, Any]) -> None:
        if "chance" in options:
            raise ValueError("these environments make the draws themselves; OpenSpiel's has explicit chance")
        if "seed" in options:
            raise ValueError("give the seed to reset(seed=...), not to the environment")
        if options.get("board") == RANDOM_BOARD:
            raise ValueError("an environment has one board; give it a file from `kilowatt boards generate`")
        self.render_mode = None if render_mode is None else Names(RENDER_MODES).require(render_mode, "render_mode")
        first = new_game(game, seed=0, **options)
        self._name = game
        self._options = {**options, "board": rules_for(first).checked_board(state_of(first).options()["board"])}
        self._seats: int = state_of(first).seats
        self._encoding = encoding_for(first, actions)
        self._current: Episode | None = None

    def _start_in(self, options: dict[str, Any] | None) -> Game | None:
        """The game that `reset` is asked to start from, if any. Raises ValueError if it does not fit."""
        if (given := (options or {}).get("game")) is None:
            return None
        game = checked_game(given, 'options["game"]')
        if difference := self._encoding.difference(encoding_for(game, self._encoding.actions)):
            raise ValueError(f"that game does not fit this environment: {difference}")
        if game.to_move is None:
            raise ValueError("that game is over, so no episode can start from it")
        return game

    def _deal(self, seed: int, start: Game | None) -> Episode:
        game = new_game(self._name, seed=seed, **self._options) if start is None else redealt(start, seed)
        self._current = Episode(self._encoding, game)
        return self._current

    def _box(self) -> spaces.Space[Any]:
        return spaces.Box(self._encoding.arrays.low, self._encoding.arrays.high, dtype=np.float32)

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise ResetNeeded("call reset() first")
        return self._current

    @property
    def game(self) -> Game:
        """A copy of the game in play, to look at or to save."""
        return self._episode.game.copy()

    def describe(self, action: int) -> str:
        """A legal action in words: its move's notation, or its plan."""
        return self._episode.describe(state_of(self._episode.game).to_move, action)

    def split(self, observation: Observation) -> dict[str, Observation]:
        """The blocks of an observation, by name."""
        return self._encoding.arrays.split(observation)

    def render(self) -> Any:
        """The table as a spectator sees it: as text, printed, or as a picture."""
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return _frame(self._episode.game)
        from kilowatt.display import plain_table

        text = plain_table(self._episode.game, None)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""


def _frame(game: Game) -> Any:
    with needs("rl"):
        import resvg_py
        from PIL import Image, ImageOps

    png = resvg_py.svg_to_bytes(svg_string=game._repr_svg_(), width=_FRAME, background="#fff")
    return np.array(ImageOps.pad(Image.open(io.BytesIO(png)).convert("RGB"), (_FRAME, _FRAME), color="#fff"))
