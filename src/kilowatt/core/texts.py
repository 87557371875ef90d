"""The refusals that belong to no one game, in English."""

from typing import Final

REFUSALS: Final = {
    "game_over": "the game is over",
    "no_move": "{text} is not a move",
    "nothing_to_undo": "no player has moved yet, so there is nothing to take back",
    "turn_over": "the turn has ended before {move}",
    "cannot_plan": "that turn cannot be planned now",
}
