"""Common spellings whose endings their lemma's paradigm lacks.

How a stem is spelt is the affair of `spelling.toml`. A wrong class shows in how a word ends.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from site_builder.old_english.checking.rivals import rivals
from site_builder.old_english.linking.lemmatisation import Lemmatisation
from site_builder.old_english.linking.links import Link
from site_builder.old_english.linking.usage import ODD_COST
from site_builder.old_english.morphology.lexeme import ANGLIAN, BY_FORM, OPEN_CLASSES, SIGNS, Lexeme
from site_builder.old_english.morphology.paradigms import all_forms, paradigm
from site_builder.old_english.morphology.sounds import syllables, unmarked
from wordtafl.guessing.respelling import PLAIN_COST

ELSEWHERE = 0.2
"""A lemma can account for a spelling if its other spellings are at least this part as common."""
IN_USE = 3
"""How many occurrences a lemma needs, to lay claim to a spelling that it does not have."""

_ENDING = re.compile("[^aeiouyæ]{0,2}[aeiouyæ]+[^aeiouyæ]*$")
_EVERYDAY = (
    *(("ie|y", "i"), ("io", "eo"), ("^((?:ge)?[^aeiouæ]*)o(?=[mn])", r"\1a"), ("nis", "nes")),
    *((r"(.)\1$", r"\1"), ("(?<=[aoulr])h$", "g")),
)


class Misfit(NamedTuple):
    """A spelling that speaks against a lemma's paradigm."""

    key: str
    lexeme: Lexeme
    evidence: str
    """Completes a sentence that starts with the key."""


def rejected_forms(words: Lemmatisation, common: Mapping[str, int]) -> Iterator[Misfit]:
    """Of the `common` keys, those that are a lemma's by a by-form, or under another class."""
    strays = {
        key: count
        for key, count in common.items()
        if not any(_accounts_for(k, key, count, words) for k in words.links.get(key, ()))
    }
    claims = _claims(words, {_plain(key) for key in strays})
    for key, count in strays.items():
        links = sorted(words.links.get(key, ()), key=lambda k: -words.estimate.share(key, k.lexeme))
        # To take a spelling from a word that it fits, a lemma must be commoner than it is.
        least = count if any(_fits(k, key) and k.cost < ODD_COST for k in links) else 0
        claim = max(claims[_plain(key)], key=lambda c: _total(c[0], words), default=None)
        if claim and _total(claim[0], words) >= least:
            yield Misfit(key, claim[0], f"({count:,} times) would be a form of {claim[1]}")
        elif links and not _fits(links[0], key) and _is_by_form(links[0].lexeme, key):
            yield Misfit(key, links[0].lexeme, f"({count:,} times) is only a by-form")


def listed_forms(words: Lemmatisation, common: Mapping[str, int]) -> Iterator[Misfit]:
    """Of the `common` keys, those that a dictionary gives for a lemma and no rule leads to.

    No rival paradigm has an irregular form, and a homograph may hide its loss: fēt is “feeds” too.
    """
    for key, count in common.items():
        links = words.links.get(key, ())
        for lexeme in dict.fromkeys(link.lexeme for link in links):
            own = [link for link in links if link.lexeme is lexeme]
            listed = any(unmarked(form) == key for _, form in lexeme.parsed)
            unreached = all(link.cost and not link.rules for link in own)
            is_common = count * words.estimate.share(key, lexeme) >= IN_USE
            if listed and unreached and is_common and _plain(key) not in _admitted(lexeme):
                yield Misfit(key, lexeme, f"({count:,} times) is its form in a dictionary")


def _accounts_for(link: Link, key: str, count: int, words: Lemmatisation) -> bool:
    """Whether a link fits, and its lemma does not live on this one spelling."""
    lexeme = link.lexeme
    if not _fits(link, key) or (link.cost > PLAIN_COST and _plain(key) not in _admitted(lexeme)):
        return False
    is_entry = link.form.pattern.lower() == lexeme.headword and lexeme.familiar
    if lexeme.pos not in OPEN_CLASSES or is_entry:
        return True
    elsewhere = _total(lexeme, words) - count * words.estimate.share(key, lexeme)
    return elsewhere >= ELSEWHERE * count


def _fits(link: Link, key: str) -> bool:
    same_ending = _ending(key) == _ending(unmarked(link.form.pattern))
    return same_ending or _plain(key) in _admitted(link.lexeme)


def _claims(words: Lemmatisation, keys: set[str]) -> defaultdict[str, list[tuple[Lexeme, str]]]:
    """For each key, the lemmas that lack it and would have it in a rival paradigm."""
    starts = {_consonants(key)[:length] for key in keys for length in range(len(key) + 1)}
    claims = defaultdict(list)
    for lexeme in words.lexemes:
        if _total(lexeme, words) < IN_USE or _consonants(lexeme.headword)[:-1] not in starts:
            continue
        found: dict[str, str] = {}
        for name, rival in rivals(lexeme):
            for key in keys.intersection(_telling_keys(rival)):
                found.setdefault(key, name)
        for key in found.keys() - (_admitted(lexeme) if found else set()):
            claims[key].append((lexeme, found[key]))
    return claims


def _telling_keys(rival: Lexeme) -> Iterator[str]:
    """A verb's bare stem, as an imperative or a strong past, is like too many other words."""
    for form in {form for forms in paradigm(rival).values() for form in forms.split()}:
        word = rival.prefix + form.lstrip(SIGNS)
        if form[0] not in BY_FORM + ANGLIAN and (rival.pos != "verb" or syllables(word) > 1):
            yield _plain(unmarked(word))


def _admitted(lexeme: Lexeme) -> set[str]:
    """Its normal forms, its Anglian ones, and the by-forms that a table gives it by name."""
    named = [form for forms in lexeme.given.values() for form in forms.split()]
    named += [f for forms in paradigm(lexeme).values() for f in forms.split() if f[0] == ANGLIAN]
    prefixes = [lexeme.prefix] if lexeme.prefix or lexeme.pos != "verb" else ["", "ge"]
    forms = [prefix + form.lstrip(SIGNS) for prefix in prefixes for form in named]
    forms += [form.pattern for form in all_forms(lexeme) if form.periods]
    if lexeme.pos == "noun" and lexeme.kind in ("weak", "u"):  # late scribes level: name, sune
        forms += [lexeme.headword[:-1] + vowel for vowel in "ae"]
    return {_plain(unmarked(form)) for form in forms}


def _is_by_form(lexeme: Lexeme, key: str) -> bool:
    """Whether a rule allows the key as less usual, or a dictionary lists it."""
    forms = [form.pattern for form in all_forms(lexeme)] + [form for _, form in lexeme.parsed]
    return lexeme.pos in OPEN_CLASSES and _plain(key) in {_plain(unmarked(f)) for f in forms}


def _total(lexeme: Lexeme, words: Lemmatisation) -> float:
    return round(words.estimate.totals.get(lexeme, 0), 6)


@cache
def _plain(key: str) -> str:
    """A key without the variation that every scribe has."""
    for pattern, letters in _EVERYDAY:
        key = re.sub(pattern, letters, key)
    return key


def _ending(key: str) -> str:
    """The last syllable, or of a word of one syllable only the last consonants."""
    key = _plain(key)
    ending = _ENDING.search(key)
    if ending and re.search("[aeiouæ]", key[: ending.start()]):
        return ending[0]
    return re.split("[aeiouæ]", key)[-1]


def _consonants(word: str) -> str:
    return re.sub(r"[aeiouyæ]|(.)(?=\1)", "", unmarked(word))
