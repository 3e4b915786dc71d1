"""Asking what a sentence means, among the translations of others that are like it."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from wordtafl.course.records import Example

RIVALS = 2

_ARTICLES = {"a", "an", "the", "that", "those"}
"""A translator may supply or swap them, so they tell no translation from another."""


class TranslationOffer(NamedTuple):
    """A translation to choose, as the sentence that it belongs to."""

    sentence: Example
    right: bool


def offers_for(sentence: Example, others: Iterable[Example]) -> list[TranslationOffer]:
    """Its own translation and the likest wrong ones. Nothing, where there is no choice to make.

    Rivals share as many words with it as may be, so that one word is seldom enough to go by.
    """
    english = set(_english(sentence))

    def unlikeness(other: Example) -> float:
        theirs = set(_english(other))
        return len(english ^ theirs) / len(english | theirs)

    chosen = [sentence]
    for other in sorted(filter(_english, others), key=unlikeness) if english else ():
        if len(chosen) <= RIVALS and not any(_may_agree(other, held) for held in chosen):
            chosen.append(other)
    Random(sentence.translation).shuffle(chosen)
    return [TranslationOffer(each, each is sentence) for each in chosen] if len(chosen) > 1 else []


def _may_agree(one: Example, other: Example) -> bool:
    """Whether the translation of one could be a right one of the other.

    Word order is free, so the same spellings in another order may mean the same.
    """
    return any(a == b for a, b in zip(_aspects(one), _aspects(other), strict=True))


def _aspects(sentence: Example) -> Sequence[object]:
    words = sentence.words
    return (
        _english(sentence),
        sorted(word.text.casefold() for word in words),
        sorted((word.headword, word.parse) for word in words),
        sorted((word.gloss, word.parse) for word in words),
    )


def _english(sentence: Example) -> list[str]:
    """The words of its translation, without articles and remarks in brackets."""
    text = re.sub(r"\([^()]*\)", "", sentence.translation.casefold())
    return [word for word in re.findall(r"\w+", text) if word not in _ARTICLES]
