"""A reader's own readings and glosses, which stand off from the text and from its analysis."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from wordtafl.errors import InputError
from wordtafl.language.folding import fold
from wordtafl.language.grammar import terms_of
from wordtafl.language.lengths import lengths_of
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.anchors import Wording, followed
from wordtafl.reading.candidates import reader_of
from wordtafl.reading.notebook import MAX_GLOSS, Correction, Scope
from wordtafl.reading.passages import GlossedWord, Meaning, Passage, words_of

MAX_CORRECTIONS = 2000
"""In one text."""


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


class _Reach(NamedTuple):
    """What corrections have in common if they bear on the same words."""

    scope: Scope
    target: Hashable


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


def corrections_for(
    passage: Passage, at: int, choice: ChosenReading, held: Sequence[Correction], lexicon: Lexicon
) -> list[Correction]:
    """A gloss for every form leaves the word's reading to a correction of its own."""
    made = [correction_of(passage, at, choice, lexicon)]
    if choice.scope != "lemma":
        return made
    word = [*words_of(passage)][at]
    closest = next((each.by for each in amend(passage, held, lexicon).words if each.at == at), None)
    scope = "lemma" if closest is None else held[closest].scope
    is_same = _is_same(choice.meaning, passage.meanings[word.meanings[0]])
    if scope != "lemma" or choice.meaning.guessed or not is_same or choice.parse != word.parse:
        reading = choice._replace(gloss="", scope="here" if scope == "lemma" else scope)
        made.append(correction_of(passage, at, reading, lexicon))
    return made


def superseded(
    passage: Passage, held: Sequence[Correction], made: Sequence[Correction], lexicon: Lexicon
) -> list[int]:
    """The places of those that new ones replace: of the same reach, or of just their word."""
    wording = Wording(passage, lexicon.language)
    reaches = {_reach(correction, wording, lexicon) for correction in made}
    reaches |= {_reach(correction._replace(scope="here"), wording, lexicon) for correction in made}
    return [at for at, each in enumerate(held) if _reach(each, wording, lexicon) in reaches]


def amend(passage: Passage, corrections: Sequence[Correction], lexicon: Lexicon) -> Amended:
    """Corrections come oldest first. The narrower stands, and of two alike the later."""
    wording, words = Wording(passage, lexicon.language), [*words_of(passage)]
    reaches = [_reach(correction, wording, lexicon) for correction in corrections]
    latest = {reach: by for by, reach in enumerate(reaches)}
    amended: dict[int, Amendment] = {}
    placed = set()
    for by in sorted(latest.values(), key=lambda by: corrections[by].scope == "here"):
        for at in places_of(corrections[by], wording):
            made = _amendment(at, by, corrections[by], words[at], passage, lexicon)
            wider = amended.get(at)
            if wider and wider.glossed and _is_same(wider.meaning, made.meaning):
                made = _glossed(made, wider.meaning.gloss)
            amended[at] = made
            placed.add(reaches[by])
    for at, word in enumerate(words):
        form = amended.get(at) or _as_it_is(at, passage.meanings[word.meanings[0]], word)
        reach = _Reach("lemma", form.meaning.lemma)
        if form.meaning.level and reach in latest:
            placed.add(reach)
            closest = form._replace(by=latest[reach]) if form.by < 0 else form
            amended[at] = _glossed(closest, corrections[latest[reach]].gloss)
    unplaced = [by for by, reach in enumerate(reaches) if reach not in placed]
    return Amended(sorted(amended.values()), unplaced)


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
    return reader_of(lexicon).spellings.meaning(lemma, tuple(parses))


def every_parse(lemma: str, lexicon: Lexicon) -> list[str]:
    """Those of all a lemma's forms, in the order of a table."""
    parses = {parse for _, reading in lexicon.forms_of(lemma) for parse in reading.parses}
    return sorted(parses, key=lambda parse: lexicon.language.grammar.places(terms_of(parse)))


def _reach(correction: Correction, wording: Wording, lexicon: Lexicon) -> _Reach:
    anchor, scope = correction.anchor, correction.scope
    if scope == "lemma":
        return _Reach(scope, lexicon.redirects.get(correction.lemma, correction.lemma))
    if scope == "spelling":
        return _Reach(scope, (wording.key(anchor.word), lengths_of(anchor.word)))
    return _Reach(scope, wording.find(anchor))


def _glossed(amendment: Amendment, gloss: str) -> Amendment:
    """With the gloss of a wider correction, unless it has its own."""
    if amendment.glossed:
        return amendment
    meaning = amendment.meaning._replace(gloss=gloss)
    return amendment._replace(meaning=meaning, here="", glossed=True)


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
        return reader_of(lexicon).spellings.meaning(lemma, tuple(dict.fromkeys(parses)))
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
