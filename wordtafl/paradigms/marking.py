"""Marking a typed form, and saying what a wrong one really is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordtafl.board.board import impossible_letter
from wordtafl.errors import InputError, quoted
from wordtafl.game.referee import Referee
from wordtafl.game.refusals import fault_of
from wordtafl.language.aliases import meanings
from wordtafl.language.folding import fold
from wordtafl.language.lengths import lengths_of, misfit
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Reading
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.paradigms.cells import CellForm, WordCell, in_words
from wordtafl.paradigms.inflections import Inflections
from wordtafl.paradigms.phrases import phrasebook_of

_BETWEEN_VARIANTS = re.compile(r"[,/;]| or ")
_MOST_PARSES_TOLD = 4
_WRONG_LENGTHS = 2


class FormMark(NamedTuple):
    right: bool
    message: str
    """What else there is to say, besides the table's own forms."""


def check_answer(typed: str) -> None:
    if len(typed) > MAX_WORD_LETTERS:
        raise InputError(f"An answer has {MAX_WORD_LETTERS} letters at most.")


class FormMarker:
    def __init__(
        self, inflections: Inflections, referee: Referee, *, other_dialects: bool = False
    ) -> None:
        """With `other_dialects`, a strange spelling is sought in the modes that load on demand."""
        self.inflections = inflections
        self.referee = referee
        self.language = inflections.language
        self._other_modes = self.language.on_demand if other_dialects else ()

    def mark(self, cell: WordCell, typed: str) -> FormMark:
        """Of several variants, as in `þǣm, þām`, each must be right."""
        check_answer(typed)
        variants = [each for each in _BETWEEN_VARIANTS.split(typed) if each.strip()]
        marks = [
            self._mark_one(cell, word) for each in variants for word in self._words(cell, each)
        ]
        return min(marks, key=lambda mark: mark.right, default=FormMark(False, ""))

    def accepted(self, cell: WordCell, typed: str) -> list[str]:
        """The keys that text may stand for which are right: the table's own, and the mode's."""
        keys, admits = self.keys(typed), self.referee.rules.admits
        own = [form.key for form in self.inflections.forms(*cell) if self._is_among(form, keys)]
        return own + [key for key in keys if any(map(admits, self._as_cell(cell, key)))]

    def keys(self, typed: str) -> list[str]:
        """Each way to read the aliases. The one that has most of them comes last."""
        text = cleaned(typed, self.language).replace(" ", "")
        spellings = meanings(text, self.language, lambda _: True)
        return [*dict.fromkeys(fold(spelling, self.language) for spelling in spellings)]

    def describe(self, cell: WordCell, typed: str) -> str:
        """What a spelling is, given that it is not right for the cell."""
        keys, lexicon = self.keys(typed), self.referee.lexicon
        if not any(keys):
            return ""
        if said := self.as_tabled(cell, keys):
            return said
        others = map(self.inflections.lexicon.for_mode, self._other_modes)
        if said := self._as_listed(cell, keys, [lexicon, *others]):
            return said
        if self.language.glyphs and (complaint := impossible_letter(keys[-1], self.language)):
            return complaint
        return f"{quoted(typed.strip())} is no word that the lexicon knows."

    def _mark_one(self, cell: WordCell, typed: str) -> FormMark:
        keys = self.accepted(cell, typed)
        remark = self._remark(cell, typed, keys[0]) if keys else self.describe(cell, typed)
        return FormMark(bool(keys), f"{remark} {self._norm(cell, keys)}".strip())

    def _words(self, cell: WordCell, typed: str) -> list[str]:
        """The forms that text offers, without the rest of a phrase, as in `tō singenne`."""
        if len(words := typed.split()) < 2 or self.accepted(cell, typed):
            return [typed]
        others = phrasebook_of(self.inflections).companions
        own = [w for w in words if self.accepted(cell, w) or self.as_tabled(cell, self.keys(w))]
        strange = [w for w in words if w not in own and others.isdisjoint(self.keys(w))]
        return [typed] if len(strange) > 1 else own + strange or [typed]

    def _remark(self, cell: WordCell, typed: str, key: str) -> str:
        if forms := [form for form in self.inflections.forms(*cell) if form.key == key]:
            fit = min(misfit(lengths_of(typed), lengths_of(form.text)) for form in forms)
            return "Mind the length marks." if fit == _WRONG_LENGTHS else ""
        readings = [r for r in self._as_cell(cell, key) if self.referee.rules.admits(r)]
        word = self.named(key)
        if all(reading.slip for reading in readings):
            return f"{word} is found, but is a slip."
        return f"{word} is {readings[0].dialect}." if readings[0].dialect else ""

    def _norm(self, cell: WordCell, given: Sequence[str]) -> str:
        """The spelling that the learner's norm teaches, where the table has none that it takes."""
        mode, forms = self.referee.rules.mode, self.referee.lexicon.forms_of(cell.lemma)
        taken = {key: r for key, r in forms if cell.parse in r.parses and mode.name in r.modes}
        if not mode.refusal or any(form.key in taken for form in self.inflections.forms(*cell)):
            return ""
        leading = [key for key, reading in taken.items() if mode.name in reading.leads]
        if not leading or not set(leading).isdisjoint(given):
            return ""
        return f"In {mode.refusal} it is {self.named(leading[0])}."

    def as_tabled(self, cell: WordCell, keys: Sequence[str]) -> str:
        """Another cell of the same table."""
        found: dict[str, list[str]] = {}
        for parse in self.inflections.table(cell.lemma):
            for form in self.inflections.forms(cell.lemma, parse):
                if self._is_among(form, keys):
                    found.setdefault(self.inflections.cite(form), []).append(parse)
        return " ".join(self._placed(word, parses) for word, parses in found.items())

    def named(self, key: str) -> str:
        return self.inflections.cite(CellForm(key, key))

    def _placed(self, word: str, parses: Sequence[str]) -> str:
        """With a verb's pronoun, for whoever does not know the terms."""
        subject = phrasebook_of(self.inflections).subject(parses[0]) if len(parses) == 1 else None
        lead = f"{word} goes with {subject.pronoun}: it" if subject else word
        return f"{lead} is the {self._told(parses)}."

    def _as_listed(self, cell: WordCell, keys: Sequence[str], lexicons: Sequence[Lexicon]) -> str:
        """The cell in another dialect, else another form of the word, else another word."""
        entries = [entry for lexicon in lexicons for entry in map(lexicon.entry, keys) if entry]
        readings = [(entry.key, r) for entry in entries for r in entry.readings if r.lemma]

        def remoteness(found: tuple[str, Reading]) -> tuple[bool, ...]:
            _, reading = found
            other = reading.lemma != cell.lemma
            return other, other or cell.parse not in reading.parses, not reading.normal

        if not readings:
            names = (entry.key for entry in entries if entry.status == "name")
            return next((f"{self.named(key)} is a name." for key in names), "")
        key, reading = min(readings, key=remoteness)
        word, lemma = self.named(key), self.inflections.lemma(reading.lemma)
        if lemma.id != cell.lemma:
            other = f"{lemma.headword} ‘{lemma.gloss}’" if lemma.gloss else lemma.headword
            if self.inflections.grammar.is_cited(reading.parses):
                return f"{word} is another word: {other}."
            what = "a form" if reading.parses[1:] else f"the {self._told(reading.parses)}"
            return f"{word} is {what} of another word: {other}."
        if cell.parse not in reading.parses:
            what = f"the {self._told(reading.parses)}" if reading.parses else lemma.headword
            return f"{word} is a spelling of {what}."
        fault, mode = fault_of(reading, self.referee), self.referee.rules.mode.label
        return f"{word} has the right grammar, but {fault}. Your spellings are set to “{mode}”."

    def _told(self, parses: Sequence[str]) -> str:
        """The plainest few. An adjective in -an has ten."""
        grammar = self.inflections.grammar
        plain = sorted(parses, key=lambda parse: grammar.lateness(parse.split()))
        more = ", among others" if plain[_MOST_PARSES_TOLD:] else ""
        return in_words(plain[:_MOST_PARSES_TOLD], grammar) + more

    def _as_cell(self, cell: WordCell, key: str) -> Iterator[Reading]:
        entry = self.referee.lexicon.entry(key)
        readings = entry.readings if entry else ()
        return (r for r in readings if r.lemma == cell.lemma and cell.parse in r.parses)

    def _is_among(self, form: CellForm, keys: Iterable[str]) -> bool:
        """Who writes a runic form as a grammar prints it knows the form too."""
        return not {form.key, fold(form.text, self.language)}.isdisjoint(keys)
