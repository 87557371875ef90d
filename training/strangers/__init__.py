"""Power Grid bots that know Kilowatt only by its public API, and share no code or weights with its own."""

from training.strangers.blocker import Blocker
from training.strangers.industrialist import Industrialist
from training.strangers.monopolist import Monopolist

FOR_TRAINING = (Monopolist, Industrialist)
KEPT_OUT = Blocker
"""Only for measuring. Never fit, tune or gate a bot on its games, or it stops being a stranger."""
STRANGERS = (*FOR_TRAINING, KEPT_OUT)
