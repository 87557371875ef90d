"""People's names and chat, kept as one line of text that can steer no terminal and reverse no other text."""

import re

from kilowatt.core.spelling import printable, tidy
from kilowatt.server.refusals import Refused

LONGEST_NAME = 40
LONGEST_CHAT_LINE = 500

_BETWEEN_JOINERS = re.compile("[^\u200c\u200d]+")  # the joiners are invisible, but emoji and some scripts need them


def harmless(text: str) -> str:
    """One line, with its control characters written out."""
    return _BETWEEN_JOINERS.sub(lambda part: printable(part[0]), tidy(text))


def checked_name(name: str) -> str:
    """The limit is on what was typed. Writing its control characters out may take a name up to twice as far."""
    if not name.strip() or len(name) > LONGEST_NAME:
        raise Refused("bad_name", limit=LONGEST_NAME)
    return harmless(name)[: 2 * LONGEST_NAME]
