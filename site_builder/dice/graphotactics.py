"""Dice from a corpus, by the method that Paul Langeslag describes for Bǫggull."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

FACES_PER_DIE = 6
SPREAD_PER_DIE = 2
"""The commonest third of the faces, 32 on sixteen dice, is spread evenly."""
_SHRINK_STEPS = 1000


@dataclass(frozen=True)
class Letters:
    """How often each letter occurs in running text, and each pair of letters side by side."""

    counts: Mapping[str, int]
    pairs: Mapping[str, int]
    least_faces: Mapping[str, int] = field(default_factory=dict)
    """The letters that need more than one face."""

    @classmethod
    def count(cls, words: Mapping[str, int], alphabet: str) -> "Letters":
        counts = dict.fromkeys(alphabet, 0)
        pairs: Counter[str] = Counter()
        for word, occurrences in words.items():
            for letter in filter(counts.__contains__, word):
                counts[letter] += occurrences
            for a, b in pairwise(word):
                if a in counts and b in counts:
                    pairs[a + b] += occurrences
        return cls(counts, dict(sorted(pairs.items())))

    @property
    def frequencies(self) -> dict[str, float]:
        """Each letter's share, commonest first."""
        total = sum(self.counts.values())
        return {letter: count / total for letter, count in Counter(self.counts).most_common()}

    def adjacency(self, a: str, b: str) -> int:
        """How often two letters stand next to each other, in either order."""
        return sum(self.pairs.get(pair, 0) for pair in {a + b, b + a})


def share_faces(letters: Letters, faces: int) -> dict[str, int]:
    """Faces in linear proportion to counts, drawn to the mean just until each letter has enough."""
    counts = letters.counts
    mean, total = Fraction(faces, len(counts)), sum(counts.values())
    for step in range(_SHRINK_STEPS, -1, -1):
        dispersion = Fraction(step, _SHRINK_STEPS)
        claims = {
            letter: mean + dispersion * (Fraction(faces * count, total) - mean)
            for letter, count in counts.items()
        }
        shares = _apportion(claims, faces)
        if all(share >= letters.least_faces.get(letter, 1) for letter, share in shares.items()):
            return shares
    raise ValueError(f"{faces} faces cannot show {len(counts)} letters")


def _apportion(claims: Mapping[str, Fraction], faces: int) -> dict[str, int]:
    """Round down, then give the faces left to the largest remainders."""
    shares = {letter: int(claim) for letter, claim in claims.items()}
    by_remainder = sorted(claims, key=lambda letter: shares[letter] - claims[letter])
    for letter in by_remainder[: faces - sum(shares.values())]:
        shares[letter] += 1
    return shares


def graphotactic_dice(letters: Letters, number: int) -> list[list[str]]:
    """Rarest letters first, each to the die whose letters least often stand next to it.

    Two faces of one die never meet in a word, so letters that rarely meet anyway lose least by
    sharing one. A letter goes to a die that lacks it wherever there is one.
    """
    shares = share_faces(letters, number * FACES_PER_DIE)
    rarest_first = sorted(shares, key=lambda letter: letters.counts[letter])
    faces = [letter for letter in rarest_first for _ in range(shares[letter])]
    room = FACES_PER_DIE - SPREAD_PER_DIE
    dice: list[list[str]] = [[] for _ in range(number)]

    def affinity(die: list[str], letter: str) -> Fraction:
        return Fraction(sum(letters.adjacency(letter, face) for face in die), len(die) or 1)

    for letter in faces[: number * room]:
        open_dice = (die for die in dice if len(die) < room)
        min(open_dice, key=lambda d: (d.count(letter), affinity(d, letter), len(d))).append(letter)
    for letter in faces[number * room :]:
        open_dice = (die for die in dice if len(die) < FACES_PER_DIE)
        min(open_dice, key=lambda d: (d.count(letter), len(d), affinity(d, letter))).append(letter)
    return dice
