"""Moves: their numbers inside the engine, their notation outside it, and the reading of typed ones."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.errors import refuse
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CORRECTION
from kilowatt.core.spelling import Names, fold, number, quote
from kilowatt.powergrid.plants import FUELS, HIGHEST_PLANT, HYBRID, Plant
from kilowatt.powergrid.texts import REFUSALS

# A move's code is its kind in the low five bits and its subject above them: a plant, a bid, a row, a city or a back.
PASS: Final = 0
OFFER: Final = 1
BID: Final = 2
SCRAP: Final = 3
DUMP: Final = 4
BUY: Final = 5
BUILD: Final = 6
RUN: Final = 7  # its subject is the plant, plus MIX times the tokens of a hybrid's second fuel
DRAW: Final = 8
TOP: Final = 9
SPECIAL: Final = 10  # the first of the kinds that a game's special rules add
KINDS: Final = ["pass", "offer", "bid", "scrap", "dump", "buy", "build", "run", "draw", "top"]

MIX: Final = 64
STEP3_CARD: Final = 0  # as the subject of a draw
NO_BACK: Final = 0
DARK: Final = 1
LIGHT: Final = 2
BACKS: Final = ["", "dark", "light"]

_EXAMPLES: Final = ["", "14", "15", "4", "oil", "coal", "", "10", "26", "dark"]  # by kind
_BIDS: Final[list[Move]] = []  # by amount, shared by all games and grown on demand
_ANY_NOTATION: Final = object()


def code_of(kind: i64, subject: i64) -> i64:
    return subject << 5 | kind


def kind_of(code: i64) -> i64:
    return code & 31


def subject_of(code: i64) -> i64:
    return code >> 5


def _bid(amount: int) -> Move:
    return Move("bid", (str(amount),), code_of(BID, amount), _ANY_NOTATION)


def bids(least: int, most: int) -> list[Move]:
    known = len(_BIDS)
    if most >= known:
        _BIDS[known : most + 1] = [_bid(amount) for amount in range(known, most + 1)]  # safe if two threads race
    return _BIDS[least : most + 1]


@final
class Notation:
    """Every move of one setting, made once. The lists are indexed by the moves' subjects."""

    def __init__(
        self,
        plants: list[Plant],
        fuels: list[str],
        markets: list[str],
        hybrid: list[str],
        cities: list[str],
        verbs: list[tuple[str, bool]],
    ) -> None:
        """`verbs` are the special rules' own moves, each with whether it names a city."""
        self.kinds: Final[list[str]] = KINDS + [verb for verb, _ in verbs]
        self._kinds: Final = Names(self.kinds)
        self._markets: Final = markets
        self._plants: Final = {int(plant.number): plant for plant in plants}
        self._fuels: Final = Names(fuels)
        self._hybrid: Final = hybrid
        self._cities: Final = Names(cities)
        self._token: Final = object()
        self._by_text: Final[dict[str, Move]] = {}
        every_number = [str(number) for number in range(HIGHEST_PLANT + 1)]
        self.passing: Final = self._issue(PASS, 0, ())
        self.offers: Final = self._series(OFFER, every_number)
        self.scraps: Final = self._series(SCRAP, every_number)
        self.dumps: Final = self._series(DUMP, fuels)
        self.buys: Final = [
            self._issue(BUY, place * FUELS + fuel, (name, market) if market else (name,))
            for place, market in enumerate(markets)
            for fuel, name in enumerate(fuels)
        ]
        self.builds: Final = self._series(BUILD, cities)
        self.special: Final[list[list[Move]]] = [
            self._series(SPECIAL + place, cities) if verb[1] else [self._issue(SPECIAL + place, 0, ())]
            for place, verb in enumerate(verbs)
        ]
        self.draws: Final = self._series(DRAW, ["step3", *every_number[1:]])
        self.tops: Final = self._series(TOP, BACKS)
        self.runs: Final[list[list[Move]]] = [[] for _ in every_number]  # by plant, then tokens of the second fuel
        for plant in plants:
            self.runs[plant.number] = self._runs_of(plant)

    def _issue(self, kind: i64, subject: i64, args: tuple[str, ...]) -> Move:
        move = Move(self.kinds[kind], args, code_of(kind, subject), self._token)
        gap = kind in (OFFER, SCRAP, DRAW) and subject not in self._plants  # a number that no plant has
        if kind != TOP and not gap:
            self._by_text[str(move)] = move
        return move

    def _series(self, kind: i64, words: list[str]) -> list[Move]:
        return [self._issue(kind, subject, (word,)) for subject, word in enumerate(words)]

    def _runs_of(self, plant: Plant) -> list[Move]:
        if plant.fuel != HYBRID:
            return [self._issue(RUN, plant.number, (str(plant.number),))]
        burns: int = plant.burns
        mixes = [self._hybrid[:1] * (burns - second) + self._hybrid[1:] * second for second in range(burns + 1)]
        return [self._issue(RUN, plant.number + MIX * n, (str(plant.number), *mix)) for n, mix in enumerate(mixes)]

    def issued(self, move: Move) -> bool:
        return move._notation is self._token or move._notation is _ANY_NOTATION

    def move(self, code: i64) -> Move:
        """The move with a code. Bots think in codes, and answer with this."""
        kind = kind_of(code)
        subject = subject_of(code)
        if kind == PASS:
            return self.passing
        if kind == BID:
            return _BIDS[subject] if subject < len(_BIDS) else _bid(subject)
        if kind == RUN:
            return self.runs[subject % MIX][subject // MIX]
        if kind == BUY or kind == DUMP:
            return (self.buys if kind == BUY else self.dumps)[subject]
        if kind == BUILD:
            return self.builds[subject]
        if kind >= SPECIAL:
            return self.special[kind - SPECIAL][subject]
        if kind == OFFER or kind == SCRAP:
            return (self.offers if kind == OFFER else self.scraps)[subject]
        return (self.draws if kind == DRAW else self.tops)[subject]

    def read(self, text: str, elsewhere: Names) -> Move:
        """The move that typed text means. `elsewhere` names the board's cities that are not in play."""
        if text in self._by_text:
            return self._by_text[text]
        words = text.split()
        if fold(words[0]) == CORRECTION:
            return Move(CORRECTION, tuple(words[1:]))
        name = self._kinds.find(words[0])
        if name is None:
            near = self._kinds.nearest(words[0])
            if near is None:
                verbs = ", ".join([*KINDS[OFFER:DRAW], *self.kinds[SPECIAL:]])
                raise refuse(REFUSALS, "unknown_move", text=quote(text), verbs=verbs)
            raise refuse(REFUSALS, "near_miss", text=quote(text), near=" ".join([near, *map(fold, words[1:5])]))
        kind = self.kinds.index(name)
        rest = " ".join(words[1:])
        plainest = self.move(code_of(kind, 0)) if kind == PASS or kind == BUILD or kind >= SPECIAL else None
        is_one_word = plainest is not None and not plainest.args
        if is_one_word == bool(rest):
            raise refuse(REFUSALS, "malformed", text=quote(text), example=self._example(kind))
        if plainest is not None:
            return plainest if is_one_word else self.move(code_of(kind, self._read_city(rest, elsewhere)))
        if kind == RUN:
            return self._read_run(words[1], [self._fuels.find(word) or word for word in words[2:]])
        return self.move(code_of(kind, self._read_subject(kind, rest, text)))

    def _example(self, kind: int) -> str:
        if kind < SPECIAL and _EXAMPLES[kind]:
            return f"{KINDS[kind]} {_EXAMPLES[kind]}"
        return str(self.move(code_of(kind, 0)))

    def _read_fuel(self, text: str) -> int:
        fuel = self._fuels.find(text)
        if fuel is None:
            raise refuse(REFUSALS, "unknown_fuel", text=quote(text), fuels=", ".join(self._fuels.names))
        return self._fuels.names.index(fuel)

    def _read_row(self, text: str) -> int:
        fuel, _, market = text.partition(" ")
        if len(self._markets) == 1 or not market:
            return self._read_fuel(text)
        if fold(market) not in self._markets[1:]:
            example = str(self.buys[FUELS])
            raise refuse(REFUSALS, "unknown_market", text=quote(market), usual=str(self.buys[0]), example=example)
        return self._markets.index(fold(market)) * FUELS + self._read_fuel(fuel)

    def _read_subject(self, kind: int, rest: str, text: str) -> int:
        if kind in (BUY, DUMP):
            return self._read_row(rest) if kind == BUY else self._read_fuel(rest)
        if kind == TOP and fold(rest) in BACKS[1:]:
            return BACKS.index(fold(rest))
        if kind == DRAW and fold(rest) == "step3":
            return STEP3_CARD
        amount = number(rest)
        if kind == TOP or amount is None:
            raise refuse(REFUSALS, "malformed", text=quote(text), example=self._example(kind))
        return amount if kind == BID else int(self._read_plant(rest).number)

    def _read_plant(self, word: str) -> Plant:
        plant = self._plants.get(number(word) or 0)
        if plant is None:
            raise refuse(REFUSALS, "unknown_plant", text=quote(word))
        return plant

    def _read_run(self, word: str, mix: list[str]) -> Move:
        plant = self._read_plant(word)
        runs = self.runs[plant.number]
        for move in runs:
            if sorted(move.args[1:]) == sorted(mix):
                return move
        if plant.fuel == HYBRID:
            raise refuse(REFUSALS, "name_the_mix", plant=plant.number, burns=plant.burns, example=str(runs[1]))
        raise refuse(REFUSALS, "not_a_hybrid", plant=plant.number)

    def _read_city(self, text: str, elsewhere: Names) -> int:
        city = self._cities.find(text)
        if city is not None:
            return self._cities.names.index(city)
        if elsewhere.find(text):
            raise refuse(REFUSALS, "city_not_in_play", city=elsewhere.find(text))
        near = self._cities.nearest(text)
        if near is None:
            raise refuse(REFUSALS, "unknown_city", text=quote(text))
        raise refuse(REFUSALS, "near_miss", text=quote(text), near=near)
