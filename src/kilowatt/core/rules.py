"""A game's front door: how to set it up, and how to put it into words and pictures."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from kilowatt.core.chance import Lot
from kilowatt.core.protocol import Json, Shape, State

RANDOM_BOARD = "random"  # as the option `board`, in a game that takes boards of one's own


class Rules(ABC):
    """One entry of the catalogue, such as `deluxe`."""

    name: str
    title: str
    family: str  # the package that holds the engine; bots, tables on the page and encodings are chosen by it
    revision: int = 1  # the latest revision of the rules. A game goes on for good under the one that it began with
    refusals: Mapping[str, str]  # English by code, for `str.format`
    events: Mapping[str, str]  # the same for the log. `seat`, `other`, `seats` and `others` are filled with names

    @abstractmethod
    def new_state(self, options: Mapping[str, object], lot: Lot, revision: int) -> State:
        """Set a game up, or raise a ValueError that lists what is allowed.

        `options` holds only what the caller gave, less `names`, `seed` and `chance`. It may come straight from a
        file or a request, so any value may be of any type. `board` is an id or a board's JSON, never a path.
        """

    @abstractmethod
    def offer(self) -> Json:
        """What a form can offer: `players` (seat counts), `boards` (`id`, `name`; the default first), `switches`
        (options that are true or false), `advised` (those that it begins with), `modules`, `own_boards` (whether
        a board file is accepted), and `house_rules` (each figure's range).

        A board may also say which `players` and `switches` it allows, whether to `choose_regions`, and its `rules`.
        """

    def region_choices(self, options: Mapping[str, object]) -> list[list[str]]:
        """Every allowed value of `regions` for these `board` and `players`. Empty if the game has no such option."""
        return []

    def checked_board(self, board: object) -> object:
        """What `new_state` takes in place of a board, without checking it again for each of many games."""
        return board

    def export_board(self, board_id: str) -> Json:
        """A built-in board as the JSON of a board file that plays exactly like it."""
        raise ValueError(f"{self.name} has no board files")

    def describe(self, rule: Json) -> str:
        """One of a board's `rules` in English."""
        raise NotImplementedError

    @abstractmethod
    def atlas(self, components: Json) -> Shape:
        """Where everything on the board is drawn."""

    @abstractmethod
    def svg(self, components: Shape, view: Shape, colours: Sequence[str]) -> str:
        """A picture of the board."""
