"""The server's own refusals. The page translates them from their codes and figures."""

from typing import Any

from kilowatt.core.errors import IllegalMove
from kilowatt.core.protocol import Json

REFUSALS = {
    "bad_host": (400, "this server does not answer to that host name; see --public-url"),
    "no_token": (401, "this needs a seat's token in Authorization: Bearer"),
    "no_profile": (403, "this device has no profile, or was signed out"),
    "wrong_token": (403, "that token holds no seat at this table"),
    "wrong_origin": (403, "pages from other sites may not use this server"),
    "not_your_turn": (403, "it is not this seat's turn"),
    "bad_invitation": (403, "that invitation is not for this table"),
    "bad_link": (403, "that link was used already, or is too old"),
    "not_alone": (403, "hints are for tables with one person"),
    "not_founder": (403, "only the club's founder can do that"),
    "bad_club_link": (403, "that invitation is not for this club, or was renewed"),
    "no_club": (404, "there is no such club, or this profile is not a member"),
    "no_result": (404, "the club has no such typed result"),
    "no_table": (404, "there is no such table"),
    "not_found": (404, "there is nothing at this address"),
    "stale": (409, "the table has moved on to version {version}"),
    "not_started": (409, "the game has not begun"),
    "already_started": (409, "the game has already begun"),
    "game_over": (409, "the game is over"),
    "paused": (409, "the game is paused"),
    "not_over": (409, "the game is not over"),
    "still_playing": (409, "a game among people can be played on from only once it is over"),
    "has_profile": (409, "this device has a profile with games of its own"),
    "seat_taken": (409, "that seat is taken"),
    "table_full": (409, "every seat is taken"),
    "name_taken": (409, "somebody at this table is already called {name}"),
    "colour_taken": (409, "somebody at this table already plays {colour}"),
    "nothing_to_undo": (409, "this seat has no move to take back"),
    "nothing_to_redo": (409, "this seat has no move to make again"),
    "time_up": (409, "the time for this turn has run out twice, so the stand-in finishes it"),
    "vote_running": (409, "the table is voting on something else"),
    "too_late": (409, "that auction, round or vote has ended"),
    "not_a_member": (409, "somebody who was chosen is not a member of the club"),
    "club_full": (409, "a club can have at most {limit} members"),
    "too_many_clubs": (409, "a player can be in at most {limit} clubs"),
    "season_full": (409, "a season holds at most {limit} results"),
    "too_large": (413, "the request is larger than {limit} bytes"),
    "too_long": (413, "a game of more than {limit} moves cannot be studied here"),
    "bad_request": (422, "{reason}"),
    "bad_name": (422, "a name has 1 to {limit} letters"),
    "bad_push_service": (422, "this server does not post to that push service"),
    "bad_region": (422, "that region cannot be picked now"),
    "bad_zone": (422, "this server does not know the time zone {zone}"),
    "turn_unfinished": (422, "the queued turn of the {phase} phase lacks its closing move"),
    "seated_twice": (422, "one member is listed twice"),
    "in_the_future": (422, "that time has not come yet"),
    "too_fast": (429, "too many requests; try again in {seconds} s"),
    "too_many": (429, "the server's limit of {limit} is reached"),
    "busy": (429, "too many hints, reviews or boards are being worked out; try again soon"),
    "failed": (500, "the server failed; its log says why"),
    "database_down": (503, "the database is down or full; try again soon"),
}


class Refused(Exception):
    """A request that changes nothing."""

    def __init__(self, code: str, **figures: Any) -> None:
        self.status, text = REFUSALS[code]
        self.code = code
        self.figures = figures
        super().__init__(text.format(**figures))


def refusal_body(error: Refused | IllegalMove) -> Json:
    if isinstance(error, Refused):
        return {"detail": str(error), "code": error.code, "figures": error.figures}
    return {"detail": str(error), "code": error._code or "illegal_move", "figures": error._figures}
