"""The sentence with which each word is introduced."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from site_builder.corpora.editions import Edition
from site_builder.courses.built_in import built_in_course
from site_builder.lexicons.draft import Quotation
from site_builder.lexicons.stored import StoredLexicon
from site_builder.library.collection import Collection, Volume
from site_builder.library.setting import unexplained
from site_builder.library.translations import renderings
from wordtafl.course.records import Course
from wordtafl.language.folding import fold
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.teaching import dictionary_form
from wordtafl.reading.passages import CAESURA, Line, Passage

LONGEST = 22
"""In words. A phone shows so many with their translation, under the word and above the button."""
FROM_LESSON = "A model-written sentence from lesson"
_INFLECTED = 6
_OTHER_SENSE = 8
_OTHER_UNIT = 100
_VERSE = 5
"""What speaks against a sentence, each as so many more words."""


class WordExample(TypedDict):
    """A sentence that has a word."""

    pieces: list[str]
    """What comes before the word, the word, and what follows it."""
    source: str
    translation: NotRequired[str]
    normalised: NotRequired[str]
    parse: NotRequired[str]
    """That of the word, where it is not in its dictionary form and has no `sense`."""
    sense: NotRequired[str]
    """What such a form means here, which tells a beginner more than its parse."""


class _Slot(NamedTuple):
    before: str
    text: str
    lemma: str
    parse: str
    cost: int
    sense: str = ""


class _Translated(NamedTuple):
    """A sentence whose every word is labelled."""

    words: Sequence[_Slot]
    after: str
    source: str
    translation: str
    normalised: str


class _Labelled(Collection):
    """The checked texts with their labels alone. Reading them by rule too takes ten seconds."""

    def analysed(self, edition: Edition) -> Passage:
        return unexplained(edition, self.stored.lexicon)


def translated_examples(stored: StoredLexicon, corpora: Path | None) -> dict[str, WordExample]:
    """By lemma id, a sentence of the course, or else a short one of the checked texts."""
    code, lexicon = stored.language.code, stored.lexicon
    course, volumes = built_in_course(code), _Labelled(code, corpora).checked_volumes()
    of_texts = _easiest((each for volume in volumes for each in _of_volume(volume)), lexicon)
    return of_texts | _easiest(_of_course(course) if course else (), lexicon)


def quoted_example(quotation: Quotation) -> WordExample:
    before, word, after, citation, *_ = quotation
    before, after = before.strip(), after.rstrip()
    pieces = [before and f"{before} ", word, f" {after}" if after[:1].isalnum() else after]
    return WordExample(pieces=pieces, source=citation)


def _easiest(sentences: Iterable[_Translated], lexicon: Lexicon) -> dict[str, WordExample]:
    best: dict[str, tuple[int, WordExample]] = {}
    for sentence in sentences:
        for at, word in enumerate(sentence.words):
            if lemma := lexicon.lemma(word.lemma):
                is_cited = fold(word.text, lexicon.language) == dictionary_form(lemma, lexicon)
                cost = len(sentence.words) + word.cost + _INFLECTED * (not is_cited)
                if lemma.id not in best or cost < best[lemma.id][0]:
                    is_plain = is_cited or lexicon.language.grammar.is_cited([word.parse])
                    best[lemma.id] = cost, _example(sentence, at, is_plain=is_plain)
    return {lemma: example for lemma, (_, example) in best.items()}


def _example(sentence: _Translated, at: int, *, is_plain: bool) -> WordExample:
    words, word = [slot.before + slot.text for slot in sentence.words], sentence.words[at]
    before, after = "".join(words[:at]) + word.before, "".join(words[at + 1 :]) + sentence.after
    example = WordExample(
        pieces=[before.lstrip(), word.text, after.rstrip()],
        source=sentence.source,
        translation=sentence.translation,
    )
    if sentence.normalised:
        example["normalised"] = sentence.normalised
    if word.sense and not is_plain:
        example["sense"] = word.sense
    elif word.parse and not is_plain:
        example["parse"] = word.parse
    return example


def _of_course(course: Course) -> Iterator[_Translated]:
    """The unit that teaches a word goes first, since the lesson itself shows this example."""
    glosses = {word.lemma: word.gloss for unit in course.units for word in unit.words}
    for number, unit in enumerate(course.units, 1):
        taught = {word.lemma for word in unit.words}
        for words, after, translation, normalised in unit.sentences:
            slots = [
                _Slot(
                    w.before, w.text, w.lemma, w.parse, _OTHER_UNIT * (w.lemma not in taught), sense
                )
                for w in words
                for sense in [w.gloss if w.gloss != glosses.get(w.lemma, w.gloss) else ""]
            ]
            source = f"{FROM_LESSON} {number}"
            yield _Translated(slots, after, source, translation, normalised)


def _of_volume(volume: Volume) -> Iterator[_Translated]:
    edition, _, passage, labels, _ = volume
    for first, last, translation in renderings(edition.rows):
        lines = [line for line in passage.lines if first <= line.number <= last]
        words = [word for line in lines for word in line.words]
        if len(words) > LONGEST:
            continue
        place = f"{'line' if edition.verse else 'sentence'} {first}"
        source = f"{edition.title}, {place}, with a model-written translation"
        if edition.find:
            source = f"{edition.id}, with a model-written translation"
        elif not edition.corpus:
            source = f"“{edition.title}”, a model-written text"
        normalised = " ".join(
            " ".join(label.normalised for label in labels[word.start]) or "…" for word in words
        )
        yield _Translated(
            list(_slots(lines, volume)),
            lines[-1].after,
            source,
            translation,
            normalised if edition.find else "",
        )


def _slots(lines: Sequence[Line], volume: Volume) -> Iterator[_Slot]:
    is_verse = volume.edition.verse and not volume.edition.find
    carried = ""
    for line in lines:
        for word in line.words:
            label, *joined = volume.labels[word.start]
            before = (carried + word.before).replace(CAESURA, " ")
            cost = _OTHER_SENSE * bool(label.meaning) + _VERSE * is_verse
            yield _Slot(before, word.text, "" if joined else label.lemma, label.parse, cost)
            carried = ""
        carried += line.after + (" / " if is_verse else " ")
