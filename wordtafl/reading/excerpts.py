"""The lines that a reader has chosen, and which of their words can be learnt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.passages import CAESURA, GlossedWord, Line, Meaning, Passage

_REACH = 12
"""The words on either side that are quoted from a long sentence."""
_FEWEST = 3
_REASONS = {
    "name": "Names",
    "foreign": "In another language",
    "number": "Numbers",
    "unknown": "Not recognised",
}
_GUESSED = "Only guessed by rule, and a guess never scores"
_UNLISTED = "Not in the lexicon"
_UNGLOSSED = "Without a meaning to ask for"


class Excerpt(NamedTuple):
    """Some lines of a passage, as its reader has corrected it."""

    title: str
    passage: Passage
    first: int
    last: int
    """Places in `Passage.lines`, both included."""


class Use(NamedTuple):
    """A word of an excerpt."""

    at: int
    """Its place among the words of the whole passage."""
    line: int
    word: GlossedWord
    meaning: Meaning


class LeftOut(NamedTuple):
    reason: str
    words: list[str]


def uses_in(excerpt: Excerpt) -> Iterator[Use]:
    lines, meanings = excerpt.passage.lines, excerpt.passage.meanings
    at = sum(len(line.words) for line in lines[: excerpt.first])
    for line in lines[excerpt.first : excerpt.last + 1]:
        for word in line.words:
            yield Use(at, line.number, word, meanings[word.meanings[0]])
            at += 1


def title_of(excerpt: Excerpt) -> str:
    """With the numbers of its lines, unless it is the whole."""
    title, passage, first, last = excerpt
    if last - first + 1 >= len(passage.lines):
        return title
    numbers = dict.fromkeys(str(passage.lines[at].number) for at in (first, last))
    return f"{title}, {'–'.join(numbers)}"


def learnable(excerpt: Excerpt, lexicon: Lexicon) -> tuple[dict[Lemma, list[Use]], list[LeftOut]]:
    """The uses of each word of the lexicon, in the order of the text, and why others are not."""
    uses: dict[Lemma, list[Use]] = {}
    left: dict[str, dict[str, str]] = {}
    for use in uses_in(excerpt):
        meaning = use.meaning
        lemma = lexicon.lemma(meaning.lemma) if meaning.level else None
        reason = _REASONS.get(meaning.kind) or (_GUESSED if meaning.guessed else "")
        if lemma and meaning.gloss and not reason:
            uses.setdefault(lemma, []).append(use)
        else:
            words = left.setdefault(reason or (_UNGLOSSED if lemma else _UNLISTED), {})
            words.setdefault(use.word.text.lower(), use.word.text)
    return uses, [LeftOut(reason, list(words.values())) for reason, words in left.items()]


class Quoter:
    """Quotes the sentences of a passage."""

    def __init__(self, passage: Passage) -> None:
        self._words: list[GlossedWord] = []
        self._lemmas: list[str] = []
        self._between: list[tuple[str, str]] = []
        """For each word, what follows it up to a space, and what leads from there to the next."""
        for line in passage.lines:
            for at, word in enumerate(line.words):
                self._words.append(word)
                self._lemmas.append(passage.meanings[word.meanings[0]].lemma)
                if self._between:
                    self._join(word.before, begins_line=at == 0, verse=passage.verse)
                self._between.append((line.after, ""))

    def around(self, at: int) -> tuple[str, ...]:
        """Plain stretches in turn with the word's forms, lest one of them give another away."""
        words, (start, end) = self._words, self._span(at)
        pieces = ["" if start == 0 or words[start].opens else "… "]
        for place in range(start, end):
            if self._lemmas[place] == self._lemmas[at]:
                pieces += words[place].text, ""
            else:
                pieces[-1] += words[place].text
            closing, opening = self._between[place]
            pieces[-1] += closing + (opening if place + 1 < end else "")
        pieces[-1] += "" if end == len(words) or words[end].opens else " …"
        return tuple(pieces)

    def rank(self, at: int) -> int:
        """How many forms of the same word `around` has before this one."""
        return self._lemmas[self._span(at)[0] : at].count(self._lemmas[at])

    def _span(self, at: int) -> tuple[int, int]:
        """A sentence too short to be a context is quoted with the next."""
        words, start, end = self._words, at, at + 1
        while start > max(0, at - _REACH) and not words[start].opens:
            start -= 1
        last = min(len(words), at + 1 + _REACH)
        while end < last and (not words[end].opens or end - start < _FEWEST):
            end += 1
        return start, end

    def _join(self, before: str, *, begins_line: bool, verse: bool) -> None:
        before = before.replace(CAESURA, " ")
        if begins_line:
            self._between[-1] = self._between[-1][0], (" / " if verse else " ") + before
        else:
            closing, space, opening = before.partition(" ")
            self._between[-1] = closing, space + opening


def written(lines: Sequence[Line], *, verse: bool) -> str:
    """Lines as a text again. A figure in the margin of prose, such as a year, stays there."""
    parts = []
    for line in lines:
        is_apart = verse or line.words[0].before[:1].isdigit()
        parts.append("\n\n" if line.opens_paragraph else "\n" if is_apart else " ")
        parts += (word.before + word.text for word in line.words)
        parts.append(line.after)
    return "".join(parts).strip()
