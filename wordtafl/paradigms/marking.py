"""Marking a typed form, and saying what a wrong one really is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordtafl.board.board import impossible_letter
from wordtafl.errors import InputError, quoted
from wordtafl.game.referee import Referee
from wordtafl.language.aliases import meanings
from wordtafl.language.folding import fold
from wordtafl.language.lengths import lengths_of, misfit
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Entry, Reading
from wordtafl.paradigms.cells import CellForm, WordCell
from wordtafl.paradigms.inflections import WordInflections
from wordtafl.paradigms.phrases import phrasebook_of
from wordtafl.paradigms.strays import stray_told
from wordtafl.paradigms.wording import CellWording

_BETWEEN_VARIANTS = re.compile(r"[,/;]| or ")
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
        self, inflections: WordInflections, referee: Referee, *, other_dialects: bool = False
    ) -> None:
        """With `other_dialects`, a strange spelling is sought in the modes that load on demand."""
        self.inflections = inflections
        self.referee = referee
        self.language = inflections.language
        self._other_modes = self.language.on_demand if other_dialects else ()

    def mark(self, cell: WordCell, typed: str, met: Sequence[str] = ()) -> FormMark:
        """Of several variants, as in `þǣm, þām`, each must be right."""
        check_answer(typed)
        variants = [each for each in _BETWEEN_VARIANTS.split(typed) if each.strip()]
        marks = [
            self._mark_one(cell, word, met) for each in variants for word in self._words(cell, each)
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

    def describe(self, cell: WordCell, typed: str, met: Sequence[str] = ()) -> str:
        """What a spelling is, given that it is not right for the cell."""
        keys, lexicon = self.keys(typed), self.referee.lexicon
        if not any(keys):
            return ""
        if said := self.as_tabled(cell, keys, met):
            return said
        others = map(self.inflections.lexicon.for_mode, self._other_modes)
        entries = [entry for each in (lexicon, *others) for entry in map(each.entry, keys) if entry]
        entries = [self._as_marked(entry, typed) for entry in entries]
        if said := stray_told(cell, keys, entries, self.inflections, self.referee):
            return said
        if self.language.glyphs and (complaint := impossible_letter(keys[-1], self.language)):
            return complaint
        return f"{quoted(typed.strip())} is no word that the lexicon knows."

    def _mark_one(self, cell: WordCell, typed: str, met: Sequence[str]) -> FormMark:
        keys = self.accepted(cell, typed)
        remark = self._remark(cell, typed, keys[0]) if keys else self.describe(cell, typed, met)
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
            return "Mind the length marks." if _has_wrong_lengths(typed, forms) else ""
        readings = [r for r in self._as_cell(cell, key) if self.referee.rules.admits(r)]
        word = self.inflections.cite_key(key)
        if all(reading.slip for reading in readings):
            return f"{word} is found, but is a slip."
        is_news = readings[0].dialect and not self.referee.rules.mode.refusal
        return f"{word} is {readings[0].dialect}." if is_news else ""

    def _norm(self, cell: WordCell, given: Sequence[str]) -> str:
        """The spelling that the learner's norm teaches, where the table has none that it takes."""
        mode, forms = self.referee.rules.mode, self.referee.lexicon.forms_of(cell.lemma)
        taken = {key: r for key, r in forms if cell.parse in r.parses and mode.name in r.modes}
        if not mode.refusal or any(form.key in taken for form in self.inflections.forms(*cell)):
            return ""
        leading = [key for key, reading in taken.items() if mode.name in reading.leads]
        if not leading or not set(leading).isdisjoint(given):
            return ""
        return f"In {mode.refusal} it is {self.inflections.cite_key(leading[0])}."

    def as_tabled(self, cell: WordCell, keys: Sequence[str], met: Sequence[str] = ()) -> str:
        """Another cell of the same table."""
        found: dict[str, list[str]] = {}
        for parse in self.inflections.table(cell.lemma):
            for form in self.inflections.forms(cell.lemma, parse):
                if self._is_among(form, keys):
                    found.setdefault(self.inflections.cite(form), []).append(parse)
        wording = CellWording(self.inflections, cell.lemma, met)
        return " ".join(_placed(word, parses, wording) for word, parses in found.items())

    def _as_marked(self, entry: Entry, typed: str) -> Entry:
        """Without the readings that typed length marks rule out: gōdu is no form of god."""

        def fits(reading: Reading) -> bool:
            cells = (self.inflections.forms(reading.lemma, parse) for parse in reading.parses)
            spelt = [form for forms in cells for form in forms if form.key == entry.key]
            return not _has_wrong_lengths(typed, spelt)

        return entry._replace(readings=tuple(filter(fits, entry.readings)))

    def _as_cell(self, cell: WordCell, key: str) -> Iterator[Reading]:
        entry = self.referee.lexicon.entry(key)
        readings = entry.readings if entry else ()
        # An undeclined numeral is listed with no parse, and stands wherever its headword does.
        is_bare = cell.parse in self.inflections.spelt_as_headword(cell.lemma)
        own = (reading for reading in readings if reading.lemma == cell.lemma)
        return (r for r in own if cell.parse in r.parses or (is_bare and not r.parses))

    def _is_among(self, form: CellForm, keys: Iterable[str]) -> bool:
        """Who writes a runic form as a grammar prints it knows the form too."""
        return not {form.key, fold(form.text, self.language)}.isdisjoint(keys)


def _has_wrong_lengths(typed: str, forms: Iterable[CellForm]) -> bool:
    return {misfit(lengths_of(typed), lengths_of(form.text)) for form in forms} == {_WRONG_LENGTHS}


def _placed(word: str, parses: Sequence[str], wording: CellWording) -> str:
    """A verb's form is placed by its pronoun, and a beginner needs no more."""
    parse, *others = wording.among_met(parses)
    subject = None if others else wording.cue(parse).subject
    if not subject:
        return f"{word} is {wording.told(parses, 'the')}."
    if parse in wording.met:
        return f"{word} goes with {subject.pronoun}, in {wording.told([subject.rest], 'the')}."
    return f"{word} goes with {subject.pronoun}: it is {wording.told([parse], 'the')}."
