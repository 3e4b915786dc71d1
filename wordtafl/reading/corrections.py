"""A reader's own readings and glosses, which stand off from the text and from its analysis."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from wordtafl.errors import InputError
from wordtafl.language.folding import fold
from wordtafl.language.grammar import terms_of
from wordtafl.language.lengths import lengths_of
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.anchors import Anchor, Wording, followed
from wordtafl.reading.passages import GlossedWord, Meaning, Passage, WordKind, words_of

MAX_GLOSS = 300
MAX_CORRECTIONS = 2000
"""In one text."""

Scope = Literal["here", "spelling", "lemma"]
"""One word, every word that is spelt so, or for a gloss every form of its lemma."""


class Correction(NamedTuple):
    anchor: Anchor
    scope: Scope
    kind: WordKind
    lemma: str
    """Only a permanent id. A guess is known again by its headword and part of speech."""
    headword: str
    pos: str
    usual: str
    """The gloss that it had, for a release that no longer has the word."""
    parse: str
    """If empty, each word keeps its own."""
    gloss: str
    """The reader's own, if any."""


class Amendment(NamedTuple):
    """What corrections make of one word."""

    at: int
    """Its place among the words of the passage."""
    by: int
    """The place of the correction that bears on it most closely."""
    meaning: Meaning
    parse: str
    here: str
    glossed: bool
    """Whether its gloss is the reader's own."""


class Amended(NamedTuple):
    words: list[Amendment]
    unplaced: list[int]
    """The corrections whose words cannot be found."""


class ChosenReading(NamedTuple):
    """What a reader says of a word."""

    meaning: Meaning
    parse: str
    gloss: str
    scope: Scope


def correction_of(passage: Passage, at: int, choice: ChosenReading, lexicon: Lexicon) -> Correction:
    """`passage` is as it was analysed, without any corrections."""
    meaning, parse, gloss, scope = choice
    gloss = " ".join(gloss.split())
    if len(gloss) > MAX_GLOSS:
        raise InputError(f"A gloss has at most {MAX_GLOSS} characters.")
    if scope == "lemma" and not (gloss and meaning.level):
        raise InputError("Only a gloss can be given to every form of a word. Type one.")
    word = [*words_of(passage)][at]
    is_same = _is_same(meaning, passage.meanings[word.meanings[0]])
    if scope != "here" and is_same and parse == word.parse:
        parse = ""
    anchor = Wording(passage, lexicon.language).anchor(at)
    lemma = meaning.lemma if meaning.level else ""
    described = meaning.headword[:MAX_GLOSS], meaning.pos, meaning.gloss[:MAX_GLOSS]
    return Correction(anchor, scope, meaning.kind, lemma, *described, parse, gloss)


def amend(passage: Passage, corrections: Sequence[Correction], lexicon: Lexicon) -> Amended:
    """Corrections come oldest first. The narrower stands, and of two alike the later."""
    wording, words = Wording(passage, lexicon.language), [*words_of(passage)]
    amended: dict[int, Amendment] = {}
    placed = set()
    for by, correction in sorted(enumerate(corrections), key=lambda c: c[1].scope == "here"):
        for at in places_of(correction, wording):
            amended[at] = _amendment(at, by, correction, words[at], passage, lexicon)
            placed.add(by)
    forms = defaultdict(list)
    for at, word in enumerate(words):
        meaning = amended[at].meaning if at in amended else passage.meanings[word.meanings[0]]
        if meaning.level:
            forms[meaning.lemma].append(amended.get(at) or _as_it_is(at, meaning, word))
    for by, correction in enumerate(corrections):
        lemma = lexicon.redirects.get(correction.lemma, correction.lemma)
        for form in forms.get(lemma, ()) if correction.scope == "lemma" else ():
            placed.add(by)
            if not form.glossed:
                meaning = form.meaning._replace(gloss=correction.gloss)
                closest = by if form.by < 0 else form.by
                amended[form.at] = Amendment(form.at, closest, meaning, form.parse, "", True)
    return Amended(sorted(amended.values()), sorted(set(range(len(corrections))) - placed))


def places_of(correction: Correction, wording: Wording) -> list[int]:
    """The words whose reading a correction gives. Length marks part gōd from god."""
    anchor = correction.anchor
    if correction.scope == "spelling":
        alike, lengths = wording.places.get(wording.key(anchor.word), ()), lengths_of(anchor.word)
        return [at for at in alike if lengths_of(wording.words[at]) == lengths]
    found = wording.find(anchor) if correction.scope == "here" else None
    return [] if found is None else [found]


def carried_over(
    corrections: Sequence[Correction], old: Wording, new: Wording
) -> Iterator[Correction]:
    """Each correction as it stands after an edit.

    One whose word has gone is kept, and holds again only if the word returns with its neighbours.
    """
    places = [old.find(correction.anchor) for correction in corrections]
    moves = followed({at for at in places if at is not None}, old, new)
    for correction, at in zip(corrections, places, strict=True):
        if at is None or (correction.scope != "here" and places_of(correction, new)):
            yield correction
        elif at in moves:
            yield correction._replace(anchor=new.anchor(moves[at]))
        else:
            yield correction._replace(anchor=correction.anchor._replace(distinct=False))


def meaning_as(lemma: Lemma, spelling: str, lexicon: Lexicon) -> Meaning:
    """A lemma as the reading of a spelling, with any parses that the lexicon gives that."""
    entry = lexicon.entry(fold(cleaned(spelling, lexicon.language), lexicon.language))
    readings = [r for r in entry.readings if r.lemma == lemma.id] if entry else []
    parses = dict.fromkeys(parse for reading in readings for parse in reading.parses)
    return Meaning("word", *lemma[:4], tuple(parses), lemma.level)


def every_parse(lemma: str, lexicon: Lexicon) -> list[str]:
    """Those of all a lemma's forms, in the order of a table."""
    parses = {parse for _, reading in lexicon.forms_of(lemma) for parse in reading.parses}
    return sorted(parses, key=lambda parse: lexicon.language.grammar.places(terms_of(parse)))


def _amendment(
    at: int, by: int, correction: Correction, word: GlossedWord, passage: Passage, lexicon: Lexicon
) -> Amendment:
    offered = [passage.meanings[place] for place in word.meanings]
    meaning = _meaning_today(correction, offered, lexicon)
    is_same = _is_same(meaning, offered[0])
    parse = correction.parse or (word.parse if is_same else next(iter(meaning.parses), ""))
    if parse and parse not in meaning.parses:
        meaning = meaning._replace(parses=(parse, *meaning.parses))
    meaning = meaning._replace(gloss=correction.gloss or meaning.gloss)
    here = word.here if is_same and not correction.gloss else ""
    return Amendment(at, by, meaning, parse, here, bool(correction.gloss))


def _meaning_today(correction: Correction, offered: Sequence[Meaning], lexicon: Lexicon) -> Meaning:
    """A word of the lexicon that the reader has chosen is no longer a guess."""
    if lemma := lexicon.lemma(correction.lemma):
        parses = (p for m in offered if m.level and m.lemma == lemma.id for p in m.parses)
        return Meaning("word", *lemma[:4], tuple(dict.fromkeys(parses)), lemma.level)
    kept = Meaning(correction.kind, "", correction.headword, correction.pos, correction.usual)
    alike = [meaning for meaning in offered if _name(meaning) == _name(kept)]
    if len(alike) > 1:
        alike = [meaning for meaning in alike if meaning.gloss == kept.gloss]
    return alike[0] if alike else kept._replace(guessed=kept.kind == "word")


def _as_it_is(at: int, meaning: Meaning, word: GlossedWord) -> Amendment:
    return Amendment(at, -1, meaning, word.parse, word.here, False)


def _is_same(one: Meaning, other: Meaning) -> bool:
    return one.lemma == other.lemma and _name(one) == _name(other)


def _name(meaning: Meaning) -> tuple[str, str, str]:
    return meaning.kind, meaning.headword, meaning.pos
