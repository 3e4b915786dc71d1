"""The sentence with which each word is introduced."""

from typing import NotRequired, TypedDict


class WordExample(TypedDict):
    """A sentence that has a word."""

    pieces: list[str]
    """What comes before the word, the word, and what follows it."""
    source: str
    translation: NotRequired[str]
    normalised: NotRequired[str]
    parse: NotRequired[str]
    """That of the word, where it is not in its dictionary form."""
