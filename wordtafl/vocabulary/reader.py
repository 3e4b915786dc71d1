"""This week's vocabulary, from a list or a passage."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import NamedTuple

from wordtafl.errors import InputError
from wordtafl.formats.typed_files import refuse_documents
from wordtafl.guessing.guesses import Guess
from wordtafl.language.definition import Language
from wordtafl.language.folding import composed
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.vocabulary.citations import WORD
from wordtafl.vocabulary.columns import is_header
from wordtafl.vocabulary.doubts import Doubt, Known, find_doubts
from wordtafl.vocabulary.exports import read_export
from wordtafl.vocabulary.guessed_entries import listed_lemmas, taken_lemmas
from wordtafl.vocabulary.items import Item, read_rows
from wordtafl.vocabulary.layout_guessing import LayoutGuesser
from wordtafl.vocabulary.layouts import MAX_COLUMNS, Layout, LayoutChoices, ListRow, Unused
from wordtafl.vocabulary.recognition import MOST_SUGGESTIONS, Recogniser
from wordtafl.vocabulary.tables import Cutter
from wordtafl.vocabulary.word_lists import MAX_ENTRIES, MAX_GLOSS, MAX_TITLE

MAX_TEXT_BYTES = 2_000_000
MAX_LINES = 100_000
MAX_PASSAGE_SPELLINGS = 20_000
ENTRIES_WITH_SUGGESTIONS = 100
ENTRIES_GUESSED = 500
_ALTERNATIVES = 5
_WORD_OR_NUMBER = re.compile(rf"{WORD.pattern}|\d+")


class Unknown(NamedTuple):
    line: int
    text: str
    gloss: str
    suggestions: list[Lemma]
    guesses: list[Guess]
    """They may name a word that the lexicon lacks, which no list can hold."""


class Vocabulary(NamedTuple):
    """Every part of the text is in `known`, `unknown` or `unused`."""

    title: str
    layout: Layout | None
    """A passage has none."""
    table: list[ListRow]
    known: list[Known]
    """One for each lemma, in the order of the text."""
    unknown: list[Unknown]
    unused: list[Unused]
    doubts: list[Doubt]
    """About entries in `known`."""


def read_vocabulary(
    text: str, lexicon: Lexicon, choices: LayoutChoices | None = None
) -> Vocabulary:
    """If nothing is chosen, running text in the lexicon's language is taken for a passage."""
    choices, recogniser = choices or {}, Recogniser(lexicon)
    _check(choices)
    refuse_documents(text, "The list")
    text = _tidied(text)
    export = read_export(text)
    guesser = LayoutGuesser(export, choices, recogniser)
    free = not choices and "fields" not in export.declared
    if choices.get("kind") == "passage" or (free and guesser.is_passage()):
        known, unknown, unused = _sort(
            _passage_items(export.body, lexicon.language), recogniser, running=True
        )
        unused = sorted([*export.comments, *unused])
        doubts = list(find_doubts([entry for entry in known if entry.guessed], recogniser))
        return Vocabulary("", None, [], known, unknown, unused, doubts)

    tried = guesser.best.layout
    rows, trimmed = Cutter(tried.rows, tried.fields, tried.html, recogniser).table(export.body)
    layout = guesser.layout_of(rows)
    items, passed = read_rows(rows, layout, recogniser)
    if len(items) > MAX_ENTRIES:
        raise InputError(f"A list has at most {MAX_ENTRIES:,} entries.")
    known, unknown, unused = _sort(items, recogniser, running=False)
    unused = sorted([*export.comments, *trimmed, *passed, *unused], key=lambda part: part.line)
    titled = layout.headings and rows and not is_header(rows[0], rows[1:], recogniser)
    title = export.title or (rows[0].text if titled else "")
    doubts = list(find_doubts(known, recogniser))
    return Vocabulary(title[:MAX_TITLE], layout, rows, known, unknown, unused, doubts)


def _check(choices: LayoutChoices) -> None:
    if choices.get("headings", 0) < 0:
        raise InputError("The number of heading rows cannot be negative.")
    for column in (*choices.get("words", ()), *choices.get("glosses", ())):
        if not 1 <= column <= MAX_COLUMNS:
            raise InputError(f"Columns are numbered from 1 to {MAX_COLUMNS}, unlike {column}.")
    if both := {*choices.get("words", ())} & {*choices.get("glosses", ())}:
        raise InputError(f"Column {min(both)} cannot hold both the words and their glosses.")


def _tidied(text: str) -> str:
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(f"A list or passage has at most {MAX_TEXT_BYTES:,} characters.")
    lines = re.sub("[\0\ufeff\u200b]", "", text).replace("\xa0", " ").splitlines()
    if len(lines) > MAX_LINES:
        raise InputError(f"A list or passage has at most {MAX_LINES:,} lines.")
    return composed(re.sub("   +", "  ", "\n".join(lines)))


def _passage_items(text: str, language: Language) -> Iterable[Item]:
    items: dict[str, Item] = {}
    words_in = cache(lambda printed: _WORD_OR_NUMBER.findall(cleaned(printed, language)))
    for number, line in enumerate(text.splitlines(), 1):
        for word in chain.from_iterable(map(words_in, dict.fromkeys(line.split()))):
            items.setdefault(word.lower(), Item(number, word))
            if len(items) > MAX_PASSAGE_SPELLINGS:
                raise InputError(
                    f"A passage has at most {MAX_PASSAGE_SPELLINGS:,} different words."
                )
    return items.values()


def _sort(
    items: Iterable[Item], recogniser: Recogniser, *, running: bool
) -> tuple[list[Known], list[Unknown], list[Unused]]:
    """A list cites dictionary forms. In running text, a spelling is what it most often is."""
    known: dict[str, Known] = {}
    unknown: list[Unknown] = []
    unused: list[Unused] = []
    tried = 0
    for line, text, gloss, grammar in items:
        lemmas = recogniser.in_passage(text) if running else recogniser.lemmas(text, gloss, grammar)
        guesses: list[Guess] = []
        if not lemmas and not text.isdecimal() and (tried := tried + 1) <= ENTRIES_GUESSED:
            guesses = recogniser.guesses(text)
            lemmas = taken_lemmas(text, gloss, guesses, recogniser, running=running)
        if running and text.isdecimal():
            unused.append(Unused(line, text, "label"))
        elif not lemmas:
            helped = len(unknown) < ENTRIES_WITH_SUGGESTIONS
            suggestions = recogniser.suggestions(text, gloss) if helped else []
            likely = dict.fromkeys([*suggestions, *listed_lemmas(guesses, recogniser)])
            unknown.append(Unknown(line, text, gloss, [*likely][:MOST_SUGGESTIONS], guesses))
        elif first := known.get(lemmas[0].id):
            unused.append(Unused(line, f"{text}: {gloss}" if gloss else text, "repeated"))
            known[first.lemma.id] = first._replace(
                gloss=_joined(first.gloss, gloss), guessed=first.guessed and bool(guesses)
            )
        else:
            lemma, *others = lemmas
            known[lemma.id] = Known(line, text, lemma, gloss, others[:_ALTERNATIVES], bool(guesses))
            unused += (Unused(line, extra, "extra") for extra in recogniser.extras(text, lemma))
    if len(known) > MAX_ENTRIES:
        raise InputError(
            f"This passage has {len(known):,} lemmas, and {MAX_ENTRIES:,} is the most."
        )
    return list(known.values()), unknown, unused


def _joined(gloss: str, more: str) -> str:
    both = "; ".join(filter(None, (gloss, more)))
    return gloss if more in gloss.split("; ") or len(both) > MAX_GLOSS else both
