"""Dividing a headword into its elements, and marking their stress: `forˈġief-nes`, `ˈandˌswaru`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from unicodedata import normalize

from site_builder.sounds.stock import SHORTEST_STEM, Acquaintance, Stock
from site_builder.sounds.table import (
    DERIVED,
    MAIN,
    SEAM,
    SECONDARY,
    PrefixStress,
    SoundsFile,
    undivided,
)

_UNMISTAKABLE = 4
"""From this length a word is taken for a member of a compound on little other evidence."""
_NOMINAL = frozenset({"noun", "adjective"})


class Stress:
    """Follows the exceptions, else takes off a suffix, else makes the surest cut."""

    def __init__(self, table: SoundsFile, stock: Stock) -> None:
        self._shapes, self._stock = table.shapes, stock
        self._prefixes = {form: rule for rule in table.prefix for form in rule.forms}
        self._suffixes = {form: rule for rule in table.suffix for form in rule.forms}
        self._exceptions = {undivided(w): w for group in table.exception for w in group.words}
        vowel = f"[{table.shapes.vowels}]"
        self._nuclei = re.compile(f"{vowel}+")
        self._onset = re.compile(f"(?:{table.shapes.onsets})?{vowel}")
        roots = _any_of(table.shapes.root_vowels)
        self._root = re.compile(f"(?:{table.shapes.onsets})?(?:{roots})")
        self._ending = re.compile(f"(?:{_any_of(table.shapes.endings)})$")
        self._verbal = re.compile(f"(.*?{vowel}.*?)(?:{_any_of(table.shapes.verbal)})")
        self._suffixed = re.compile(f"(.*?{vowel}.*?)({_any_of(self._suffixes)})")
        self._divided = cache(self._divide)

    def marked(self, word: str, pos: str) -> str:
        """With a mark before each element."""
        first, _, rest = self._divided(word, pos).partition(MAIN)
        return first + MAIN + rest.replace(MAIN, SECONDARY)

    def _divide(self, word: str, pos: str) -> str:
        """Every root has the mark of the main stress, which only the first will keep."""
        if divided := self._as_exception(word) or self._by_suffix(word, pos):
            return divided
        _, length = max([*self._cuts(word, pos)] or self._cuts_at_roots(word), default=(0, 0))
        if not length:
            return MAIN + word
        head, tail = word[:-length], word[-length:]
        if not (prefix := self._prefixes.get(head)):
            first = self._divided(head, self._pos_of(head))
        elif not self._is_unstressed(prefix, tail, pos):
            first = MAIN + head
        else:
            first = (SECONDARY if len(self._nuclei.findall(head)) > 1 else SEAM) + head
        return first + self._divided(tail, pos)

    def _as_exception(self, word: str) -> str:
        """An exception holds for what is made from it by an ending: fultum, fultumian."""
        for stem in (word, self._ending.sub("", word)):
            if divided := self._exceptions.get(stem):
                lead = "" if divided[0] in MAIN + SECONDARY else SEAM
                return lead + divided + word[len(stem) :]
        return ""

    def _by_suffix(self, word: str, pos: str) -> str:
        if not (match := self._suffixed.fullmatch(word)):
            return ""
        base, suffix = match.groups()
        prefix = self._prefixes.get(base)
        if prefix.is_unstressed(pos) if prefix else not _could_be_member(base):
            return ""  # no suffix, but the root of ġelīċe or the end of caliċ
        mark = SECONDARY if self._suffixes[suffix].stressed else SEAM
        return self._divided(base, DERIVED if pos == "verb" else self._pos_of(base)) + mark + suffix

    def _is_unstressed(self, prefix: PrefixStress, tail: str, pos: str) -> bool:
        return prefix.is_unstressed(DERIVED if pos in _NOMINAL and self._is_derived(tail) else pos)

    def _is_derived(self, word: str) -> bool:
        """It has a verbal ending, and is no plain noun such as cyning or hēafod."""
        match = self._verbal.fullmatch(word)
        return bool(match and (self._has_verb(match[1]) or "noun" not in self._stock.kinds(word)))

    def _has_verb(self, stem: str) -> bool:
        verbs = (s + end for s in (stem, stem + stem[-1]) for end in self._shapes.infinitives)
        return any("verb" in self._stock.kinds(verb) for verb in verbs)

    def _pos_of(self, base: str) -> str:
        """That of what stands before a suffix, or first in a compound."""
        kinds = self._stock.kinds(base)
        if kinds & _NOMINAL:
            return "noun"
        return DERIVED if self._has_verb(base) else min(kinds - {"verb"}, default="noun")

    def _cuts(self, word: str, pos: str) -> Iterator[tuple[float, int]]:
        """How sure each is, and the length of what follows it."""
        nucleus = self._nuclei.search(word)
        for cut in range(nucleus.start() + 1 if nucleus else len(word), len(word) - 1):
            head, tail = word[:cut], word[cut:]
            if self._onset.match(tail) and not self._ending.match(tail):
                if prefix := self._prefixes.get(head):
                    sureness = self._after_prefix(prefix, head, tail, pos)
                else:
                    sureness = self._as_compound(head, tail, pos)
                if sureness:
                    yield sureness, len(tail)

    def _cuts_at_roots(self, word: str) -> Iterator[tuple[float, int]]:
        """A later syllable with a vowel that no ending has is a member, though little is known."""
        nucleus = self._nuclei.search(word)
        for cut in range(nucleus.end() if nucleus else len(word), len(word) - 1):
            head, tail = word[:cut], word[cut:]
            if not self._root.match(tail) or word[cut - 1 : cut + 1] in self._shapes.digraphs:
                continue
            prefix = self._prefixes.get(head)
            if prefix.only_unstressed if prefix else not _could_be_member(head):
                continue
            first = Acquaintance.WORD if prefix else self._stock.knows(head, self._shapes.links)
            last = self._stock.knows(tail, self._shapes.endings)
            # Many a foreign word ends like a short one that begins with a vowel: paradīs.
            is_plausible = tail[0] not in self._shapes.vowels or (first and last)
            if is_plausible and first + last >= Acquaintance.WORD:
                yield first + last, len(tail)

    def _after_prefix(self, prefix: PrefixStress, head: str, tail: str, pos: str) -> float:
        if prefix.only_unstressed and not self._is_unstressed(prefix, tail, pos):
            return 0
        known = self._as_last(tail, pos)
        if head[-1] + tail[0] in self._shapes.digraphs:  # ġeopenian, but ġearwian
            is_sure = known == Acquaintance.WORD and len(tail) > _UNMISTAKABLE
        elif self._looks_like_ending(tail):  # ġesettan, but berende
            is_sure = known > self._has_known_stem(head + tail) and len(tail) >= _UNMISTAKABLE
        elif pos == "verb" or (prefix.productive and self._could_follow(head, tail)):
            is_sure = bool(known) or len(tail) >= SHORTEST_STEM
        else:
            is_sure = bool(known)
        # A prefix beats a first member that is as well known, and ofer- beats of-. Few verbs are
        # compounds, so theirs beats nearly any.
        edge = len(head) / 10 + (pos == "verb" and prefix.is_unstressed(pos))
        return Acquaintance.WORD + known + edge if is_sure else 0

    def _could_follow(self, prefix: str, tail: str) -> bool:
        """A consonant before a vowel is more often part of the root, as in of-ost."""
        return tail[0] not in self._shapes.vowels or prefix[-1] in self._shapes.vowels

    def _as_compound(self, head: str, tail: str, pos: str) -> float:
        if not _could_be_member(head):
            return 0
        first, last = self._stock.knows(head, self._shapes.links), self._as_last(tail, pos)
        is_long, stem = len(tail) >= _UNMISTAKABLE, self._ending.sub("", head + tail)
        if self._looks_like_ending(tail):  # folcriht, but eardung
            is_sure = is_long and first + last > 2 and not self._has_known_stem(head + tail)
        elif tail[0] in self._shapes.vowels:
            is_sure = first == last == Acquaintance.WORD and len(tail) >= SHORTEST_STEM
            is_sure &= head[-1] + tail[0] not in self._shapes.digraphs
        elif first and last:
            is_sure = Acquaintance.WORD in (first, last) or len(tail) > _UNMISTAKABLE
        elif first:
            is_sure = is_long and first == Acquaintance.WORD and len(head) >= SHORTEST_STEM
        else:
            is_sure = is_long and last == Acquaintance.WORD
        if is_sure and len(head) < _UNMISTAKABLE and stem != head + tail:
            is_sure = not self._is_simple_word(stem)  # staþolian has nothing to do with þolian
        # Before an unknown member, the longest first one is best: ealdor-wīsa, not eal-dorwīsa.
        return first + (last or len(head) / 100) if is_sure else 0

    def _has_known_stem(self, word: str) -> bool:
        return bool(self._stock.knows(self._ending.sub("", word), ()))

    def _looks_like_ending(self, tail: str) -> bool:
        """It is no more than consonants and an ending, as in set-tan and win-ter."""
        stem = self._ending.sub("", tail)
        return tail not in self._shapes.members and not self._nuclei.search(stem)

    def _is_simple_word(self, word: str) -> bool:
        is_word = bool(self._stock.kinds(word))
        return is_word and self._divided(word, self._pos_of(word)) == MAIN + word

    def _as_last(self, tail: str, pos: str) -> Acquaintance:
        """It may be known only without its own prefix, and a verb ends in a verb."""
        known = self._stock.knows(tail, self._shapes.endings)
        if known == Acquaintance.WORD and pos == "verb" and pos not in self._stock.kinds(tail):
            return Acquaintance(tail not in self._shapes.members)
        if not known and len(tail) > _UNMISTAKABLE:
            return Acquaintance(not self._divided(tail, pos).startswith(MAIN))
        return known


def _any_of(forms: Iterable[str]) -> str:
    return "|".join(map(re.escape, forms)) or "(?!)"


def _could_be_member(head: str) -> bool:
    """Two letters are enough only with a long vowel, as in sǣ."""
    return len(head) >= SHORTEST_STEM or (len(head) > 1 and "\u0304" in normalize("NFD", head))
