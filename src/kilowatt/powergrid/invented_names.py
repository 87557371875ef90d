"""Names for a generated map. Each map has a few sounds and endings of its own, so that its names belong together."""

import re

from kilowatt.core.chance import Dice

# Sounds, with spaces between
_ONSETS = "b br d dr f g gr h k l m n p r s st t tr v z"
_VOWELS = "a a e e i o o u"
_MIDDLES = "l r n m v d s ld rn nd rv lm"
_TOWN_ENDINGS = [
    "ford wick by mouth ton field holm",
    "a ona ello ia ano era ento",
    "ov ice any ava in ek ovo",
    "au berg dorf heim tal feld en",
    "ik und dal sund holt stad a",
    "ai ora ui ana eki oa umi",
]
_REGION_ENDINGS = "mark shire ia land esse ora"
_COUNTRY_ENDINGS = "ia avia onia eria andia ovia"
_UNWANTED = re.compile("fag|fu[ck]|ku[mnr]|n[ei]g|naz|hit|p[iu]s|pen|tit|sem|di[kl]|ho[mr]|hur|put|zig|an[ou]")
LONGEST = 10


class Language:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._onsets = " ".join(self._pick(_ONSETS) for _ in range(14))
        self._endings = _TOWN_ENDINGS[dice.below(len(_TOWN_ENDINGS))]
        self._stems: set[str] = set()

    def town(self) -> str:
        return self._name(self._endings)

    def region(self) -> str:
        return self._name(_REGION_ENDINGS)

    def country(self) -> str:
        return self._name(_COUNTRY_ENDINGS)

    def _pick(self, sounds: str) -> str:
        listed = sounds.split()
        return listed[self._dice.below(len(listed))]

    def _name(self, endings: str) -> str:
        """No two names share a stem, and no three consonants meet where it ends."""
        while True:
            middle, ending = self._pick(_MIDDLES), self._pick(endings)
            stem = self._pick(self._onsets) + self._pick(_VOWELS) + (middle if ending[0] in _VOWELS else middle[0])
            name = stem + ending
            is_awkward = stem[-1] == ending[0] or (stem[-1] in "vd" and ending[0] not in _VOWELS)
            is_unwanted = _UNWANTED.search(name[:5])
            if stem not in self._stems and len(name) <= LONGEST and not is_awkward and not is_unwanted:
                self._stems.add(stem)
                return name.title()
