"""A square of dice, and how it is written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

from wordtafl.errors import InputError, quoted
from wordtafl.language.definition import Language
from wordtafl.language.faces import BLOCKED, Face
from wordtafl.language.folding import composed, fold, respelt, strangers

SIDES = (4, 5, 6)
MAX_BOARD_TEXT = 1000
MAX_FACE_LETTERS = 4

_FACE = re.compile(r"\[([^\[\]]*)\]|([^\s/])")


@dataclass(frozen=True)
class Board:
    """Folded faces, row by row."""

    faces: tuple[Face, ...]

    def __post_init__(self) -> None:
        if len(self.faces) not in (side * side for side in SIDES):
            raise InputError(
                f"A board has 16, 25 or 36 faces, and this one has {len(self.faces)}. "
                "Write a face of two letters in brackets, as [st], and a blocked one as a dot."
            )

    @property
    def side(self) -> int:
        return isqrt(len(self.faces))

    @classmethod
    def parse(cls, text: str, language: Language) -> "Board":
        """Read faces row by row. Spaces and `/` are ignored, `[st]` is one face, `.` is blocked."""
        if len(text) > MAX_BOARD_TEXT:
            raise InputError(f"A board is written in at most {MAX_BOARD_TEXT:,} characters.")
        return cls(tuple(read_faces(text, language)))

    def write(self, language: Language) -> str:
        """The text that `parse` reads back."""
        return "".join(write_face(face, language) for face in self.faces)


def read_faces(text: str, language: Language) -> Iterator[Face]:
    """The faces of a board of any size, each folded on its own."""
    for bracketed, single in _FACE.findall(composed(text)):
        if single == BLOCKED:
            yield BLOCKED
        elif single in ("[", "]"):
            raise InputError(f"The board has a “{single}” without its other bracket.")
        elif not single:
            yield read_face(bracketed, language)
        elif fold(single, language):  # not just a length mark on the face before
            face = read_face(single, language)
            yield language.board_faces.get(face, face)


def read_face(text: str, language: Language) -> Face:
    """Fold one face, refusing letters that are on no die."""
    face = fold(text.strip(), language)
    if not 1 <= len(face) <= MAX_FACE_LETTERS:
        raise InputError(f"A face has 1 to {MAX_FACE_LETTERS} letters, unlike {quoted(text)}.")
    if complaint := not_on_the_dice(face, language):
        raise InputError(complaint)
    return face


def write_face(face: Face, language: Language) -> str:
    """A face as it stands in the text of a board."""
    for letter, longer in language.board_faces.items():
        if face == longer:
            return letter
    return face if len(face) == 1 and face not in language.board_faces else f"[{face}]"


def not_on_the_dice(key: str, language: Language) -> str:
    """A sentence that names a key's impossible letter and suggests another, or nothing."""
    complaint, odd = impossible_letter(key, language), strangers(key, language)
    if odd and language.alphabet and all(letter in language.stand_ins for letter in odd):
        return f"{complaint} Try {language.cite(respelt(key, language))}."
    return complaint


def impossible_letter(key: str, language: Language) -> str:
    """The same without the suggestion."""
    if not (odd := strangers(key, language)):
        return ""
    fault = f"is on no {language.name} die" if language.alphabet else "is not a letter"
    return f"{quoted(odd[0])} {fault}."
