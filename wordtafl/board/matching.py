"""Whether dice can show a set of faces all at once: a bipartite matching of faces to dice."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordtafl.board.board import MAX_FACE_LETTERS
from wordtafl.board.dice import Dice
from wordtafl.errors import InputError, quoted
from wordtafl.language.definition import Language
from wordtafl.language.faces import BLOCKED, Face

MAX_SPLITS = 20_000

DiceMask = int
"""A set of dice, a bit for each."""


class Matcher:
    """A set of dice, asked what it can show."""

    def __init__(self, dice: Sequence[Sequence[Face]]) -> None:
        self._count = len(dice)
        self._carriers: dict[Face, DiceMask] = {}
        for number, die in enumerate(dice):
            for face in die:
                self._carriers[face] = self._carriers.get(face, 0) | 1 << number
        self._long_faces = [face for face in self._carriers if len(face) > 1]

    def can_roll(self, faces: Iterable[Face]) -> bool:
        """Whether a board, or any part of one, can be rolled."""
        return not self._crowded(faces)

    def can_spell(self, key: str) -> bool:
        """Whether some board holds the key, in any way of splitting it into faces."""
        if not key or BLOCKED in key:
            return False
        if self.can_roll(key):
            return True
        return any(face in key for face in self._long_faces) and self._can_split(key)

    def objection(self, faces: Sequence[Face], language: Language) -> str:
        """A sentence on why the faces cannot be rolled, or nothing if they can."""
        if len(faces) > self._count:
            return f"There are {self._count} dice for {len(faces)} faces."
        crowded = self._crowded(faces)
        if not crowded:
            return ""
        if len(crowded) == 1:
            return f"No die has {_name(crowded[0], language)}."
        counts = Counter(_name(face, language) for face in crowded)
        listed = ", ".join(name if n == 1 else f"{n} × {name}" for name, n in counts.items())
        dice = "one die has" if len(crowded) == 2 else f"{len(crowded) - 1} dice have"
        them = "it" if len(counts) == 1 else "any of them"
        return f"The board needs {listed}, and only {dice} {them}."

    def _crowded(self, faces: Iterable[Face]) -> list[Face]:
        """Faces that have one die too few between them. By Hall's theorem, none if all fit."""
        carriers = self._carriers
        showing: dict[DiceMask, Face] = {}
        free = (1 << self._count) - 1
        for face in faces:
            if dice := carriers.get(face, 0) & free:
                showing[die := dice & -dice] = face
            else:
                tried: list[DiceMask] = []
                if not (die := self._make_room(face, showing, free, tried)):
                    return [face, *(showing[rival] for rival in tried)]
            free ^= die
        return []

    def _make_room(
        self, face: Face, showing: dict[DiceMask, Face], free: DiceMask, tried: list[DiceMask]
    ) -> DiceMask:
        """Move faces along an augmenting path. Gives the free die where it ends, or 0."""
        dice = self._carriers.get(face, 0)
        if spare := dice & free:
            showing[spare & -spare] = face
            return spare & -spare
        while dice:
            dice ^= (die := dice & -dice)
            if die not in tried:
                tried.append(die)
                if last := self._make_room(showing[die], showing, free, tried):
                    showing[die] = face
                    return last
        return 0

    def _can_split(self, key: str) -> bool:
        """With faces of several letters the problem is NP-complete, so the search is bounded."""
        pending: list[tuple[str, tuple[Face, ...]]] = [(key, ())]
        seen = set(pending)
        while pending:
            rest, faces = pending.pop()
            if not rest:
                return True
            for length in range(1, min(len(rest), MAX_FACE_LETTERS) + 1):
                if rest[:length] in self._carriers:
                    split = rest[length:], tuple(sorted((*faces, rest[:length])))
                    if split not in seen and self.can_roll(split[1]):
                        seen.add(split)
                        pending.append(split)
            if len(seen) > MAX_SPLITS:
                raise InputError(f"These dice split {quoted(key)} in over {MAX_SPLITS:,} ways.")
        return False


def could_have_rolled(sets: Iterable[Dice], faces: Sequence[Face], language: Language) -> str:
    """Whether the language's dice for a board of this size could show it, as a sentence."""
    dice = next((dice for dice in sets if len(dice) == len(faces)), None)
    if dice is None:
        return f"There is no set of {len(faces)} {language.name} dice to roll this."
    if objection := Matcher(dice).objection(faces, language):
        return f"The {language.name} dice could not have rolled this. {objection}"
    return f"The {language.name} dice could have rolled this."


def _name(face: Face, language: Language) -> str:
    return "a blocked face" if face == BLOCKED else language.cite(face)
