"""Holding a course's sentences to the norm, to the glosser and to what it has taught so far."""

from collections.abc import Iterable
from pathlib import Path

from site_builder.courses.course_file import CourseFaults, CourseFile, SentenceEntry, course_of
from site_builder.files.resources import start_rules
from site_builder.files.schemas import read_toml
from site_builder.lexicons.stored import StoredLexicon, load_stored
from wordtafl.course.examples import OVERRULES, ExampleLabel, read_example_labels
from wordtafl.course.records import Unit, UnitWord
from wordtafl.errors import InputError, quoted, some
from wordtafl.game.referee import Referee
from wordtafl.language.folding import fold, undotted
from wordtafl.language.grammar import expand, terms_of
from wordtafl.paradigms.selection import select
from wordtafl.reading.glossing import gloss
from wordtafl.reading.passages import GlossedWord, Meaning, words_of


def faults_of(path: Path) -> list[str]:
    """All that is wrong with a course that is meant to teach before it asks."""
    file, faults = read_toml(path, CourseFile), CourseFaults(path)
    course = course_of(file, faults)
    if faults:
        return faults
    syllabus = Syllabus(load_stored(course.lang))
    for number, (entry, unit) in enumerate(zip(file.units, course.units, strict=True), 1):
        with faults.at(number, "forms"):
            syllabus.explain(unit)
        for at, word in enumerate(unit.words, 1):
            with faults.at(number, f"words[{at}]"):
                syllabus.teach(word)
        for at, paradigm in enumerate(unit.paradigms, 1):
            with faults.at(number, f"paradigms[{at}]"):
                syllabus.check_paradigm(paradigm)
        for at, sentence in enumerate(entry.sentences, 1):
            for glossed, meaning, label in syllabus.glossed(sentence):
                with faults.at(number, f"sentence[{at}]: {glossed.text}"):
                    syllabus.check_word(glossed, meaning, label)
    return faults


class Syllabus:
    """What a course has taught so far."""

    def __init__(self, stored: StoredLexicon) -> None:
        self.stored, self.lexicon, self.language = stored, stored.lexicon, stored.language
        self.referee = Referee(stored.lexicon, start_rules(self.language.code))
        self.kinds = {lemma.pos for lemma in self.lexicon.lemmas.values()}
        self.lemmas: set[str] = set()
        self.letters: set[str] = set()
        self.forms: list[set[str]] = []

    def explain(self, unit: Unit) -> None:
        self.letters.update(unit.letters)
        for kind, *terms in map(terms_of, expand(unit.forms)):
            if kind not in self.kinds and kind not in self.lexicon.lemmas:
                raise InputError(f"{quoted(kind)} is no part of speech and no lemma.")
            self.language.grammar.check(kind, [" ".join(terms)])
            self.forms.append({kind, *terms})

    def teach(self, word: UnitWord) -> None:
        if word.lemma in self.lemmas:
            raise InputError(f"{word.lemma} has been taught already.")
        self.lemmas.add(word.lemma)
        self._check_letters(word.key)

    def glossed(
        self, sentence: SentenceEntry
    ) -> Iterable[tuple[GlossedWord, Meaning, ExampleLabel]]:
        """Each word with the glosser's reading and its author's."""
        passage = gloss(sentence.text, self.lexicon, verse=False, margins=False)
        words = list(words_of(passage))
        meanings = [passage.meanings[word.meanings[0]] for word in words]
        return zip(words, meanings, read_example_labels(sentence.labels, self.lexicon), strict=True)

    def check_paradigm(self, paradigm: str) -> None:
        for lemma, parse in select(paradigm, self.lexicon).cells:
            self._check_taught(lemma)
            self._check_explained(lemma, parse)

    def check_word(self, word: GlossedWord, meaning: Meaning, label: ExampleLabel) -> None:
        key = fold(word.text, self.language)
        self._check_letters(key)
        if label.lemma:
            self._check_taught(label.lemma)
            self._check_norm(key, label)
            self._check_lengths(word.text, label)
            self._check_explained(label.lemma, label.parse)
            self._check_reading(f"{meaning.lemma or meaning.kind} {word.parse}".strip(), label)
        elif meaning.kind == "word" and not (label.overrules or meaning.guessed):
            raise InputError(f"The glosser reads it as {meaning.lemma}, and not as a name.")

    def _check_letters(self, key: str) -> None:
        if strange := set(key).intersection(self.language.glyphs) - self.letters:
            raise InputError(f"{quoted(key)} has letters not yet taught: {some(sorted(strange))}.")

    def _check_taught(self, lemma: str) -> None:
        if lemma not in self.lemmas:
            raise InputError(f"{lemma} has not been taught yet.")

    def _check_explained(self, lemma: str, parse: str) -> None:
        terms = {lemma, self.lexicon.lemmas[lemma].pos, *terms_of(parse)}
        grammar = self.language.grammar
        late = terms.intersection(grammar.trailing)  # to explain the plural is not to explain moods
        explained = any(late <= form <= terms for form in self.forms)
        if not (explained or grammar.is_cited([parse] if parse else [])):
            raise InputError(f"No unit so far has the {parse} of {lemma} among its forms.")

    def _check_norm(self, key: str, label: ExampleLabel) -> None:
        entry, rules = self.lexicon.entry(key), self.referee.rules
        own = [r for r in entry.readings if r.lemma == label.lemma] if entry else []
        fitting = [r for r in own if label.parse in (r.parses or ("",))]
        if not fitting:
            parses = some(parse or "uninflected" for r in own for parse in r.parses or ("",))
            raise InputError(
                f"As {label.lemma} it can only be: {parses}."
                if own
                else f"It is no form of {label.lemma}."
            )
        if not any(rules.mode.name in r.modes and not r.slip for r in fitting):
            raise InputError(f"It is outside the norm, {rules.mode.name}.")

    def _check_lengths(self, text: str, label: ExampleLabel) -> None:
        """A card's tables have no dots, and a script of its own has no length marks."""
        if self.language.glyphs:
            return
        headword = self.lexicon.lemmas[label.lemma].headword
        forms = self.stored.inflection(label.lemma).get(label.parse) or [headword]
        text = text.lower().translate(str.maketrans(dict(self.language.twins)))
        if _bare(text) not in map(_bare, forms):
            raise InputError(f"The card of {label.lemma} has {' or '.join(forms)} for that.")
        if _bare(text) == _bare(headword) and text != headword.lower():
            raise InputError(f"Its headword is dotted otherwise: {headword}.")

    def _check_reading(self, read: str, label: ExampleLabel) -> None:
        agreed = read == f"{label.lemma} {label.parse}".strip()
        if agreed and label.overrules:
            raise InputError(f"The glosser agrees, so its label needs no {OVERRULES}.")
        if not agreed and not label.overrules:
            raise InputError(f"The glosser reads it as {read}.")


def _bare(text: str) -> str:
    return undotted(text.lower()).replace("-", "")
