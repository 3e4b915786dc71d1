"""A glossed text in CoNLL-U, with the tags and features of Universal Dependencies and no trees."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordtafl.language.folding import composed
from wordtafl.language.grammar import terms_of
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.candidates import reader_of
from wordtafl.reading.passages import GlossedWord, Meaning, Passage

_TAGS = {
    "noun": "NOUN",
    "verb": "VERB",
    "adjective": "ADJ",
    "adverb": "ADV",
    "pronoun": "PRON",
    "determiner": "DET",
    "numeral": "NUM",
    "preposition": "ADP",
    "conjunction": "SCONJ",
    "interjection": "INTJ",
    "name": "PROPN",
    "number": "NUM",
}
_FINITE = "VerbForm=Fin Mood=Ind"
_FEATURES = {
    # A later term overrules an earlier one, and an empty value takes the feature away.
    "pres": f"{_FINITE} Tense=Pres",
    "past": f"{_FINITE} Tense=Past",
    "subj": "Mood=Sub",
    "imp": "VerbForm=Fin Mood=Imp",
    "part": "VerbForm=Part Mood=",
    "inf": "VerbForm=Inf",
    "infl": "Case=Dat",
    "comp": "Degree=Cmp",
    "superl": "Degree=Sup",
    "strong": "Definite=Ind",
    "weak": "Definite=Def",
    "definite": "Definite=Def",
    "inst": "Case=Ins",
    **{case: f"Case={case.title()}" for case in ("nom", "acc", "gen", "dat")},
    **{gender: f"Gender={gender.title()}" for gender in ("masc", "fem", "neut")},
    **{person: f"Person={person}" for person in "123"},
    "sg": "Number=Sing",
    "du": "Number=Dual",
    "pl": "Number=Plur",
}
_PUNCTUATION = re.compile(r"\d+|(\S)\1*")


class _Row(NamedTuple):
    form: str
    spaced: bool
    """Whether a space comes before it."""
    word: GlossedWord | None = None


def conllu_lines(passage: Passage, lexicon: Lexicon) -> Iterator[str]:
    for number, rows in enumerate(_sentences(passage), 1):
        yield f"# sent_id = {number}"
        yield "# text = " + "".join(" " * row.spaced + row.form for row in rows).strip()
        for at, row in enumerate(rows, 1):
            joined = at < len(rows) and not rows[at].spaced
            *cells, notes = _columns(row, passage, lexicon)
            misc = "|".join(filter(None, (notes, "SpaceAfter=No" * joined)))
            yield "\t".join(cell or "_" for cell in (str(at), row.form, *cells, "", "", "", misc))
        yield ""


def _sentences(passage: Passage) -> Iterator[list[_Row]]:
    rows: list[_Row] = []
    for line in passage.lines:
        for at, word in enumerate(line.words):
            before = word.before if at else f" {word.before}"
            if word.opens and rows:
                # What touches the first word of a sentence opens it, as a quotation mark does.
                cut = max(before.rfind(" "), before.rfind("\t")) if at else 0
                yield rows + _marks(before[: max(cut, 0)])
                rows, before = [], before[max(cut, 0) :]
            rows += [*_marks(before), _Row(composed(word.text), before[-1:].isspace(), word)]
        rows += _marks(line.after)
    if rows:
        yield rows


def _marks(between: str) -> list[_Row]:
    marks = _PUNCTUATION.finditer(between)
    return [_Row(m[0], between[max(0, m.start() - 1) : m.start()].isspace()) for m in marks]


def _columns(row: _Row, passage: Passage, lexicon: Lexicon) -> tuple[str, ...]:
    """LEMMA, UPOS, XPOS and FEATS, then the notes for MISC."""
    if row.word is None:
        return row.form, "NUM" if row.form.isdecimal() else "PUNCT", "", "", ""
    meaning, parse = passage.meanings[row.word.meanings[0]], row.word.parse
    tag = _TAGS.get(meaning.pos or meaning.kind, "X")
    if tag == "SCONJ" and reader_of(lexicon).syntax.is_of_kind(meaning.lemma, "coordinator"):
        tag = "CCONJ"
    features = _features(meaning, parse)
    notes = {
        "Gloss": meaning.gloss.replace("|", "/").replace("=", " "),
        "Guessed": "Yes" * meaning.guessed,
        "LemmaId": meaning.lemma,
        "Start": str(row.word.start),
    }
    return composed(meaning.headword), tag, parse.replace(" ", "."), features, _pairs(notes)


def _features(meaning: Meaning, parse: str) -> str:
    features = {
        "Gender": ",".join(sorted(gender.title() for gender in meaning.genders)),
        "Foreign": "Yes" * (meaning.kind == "foreign"),
    }
    terms = terms_of(parse)
    for term, pairs in _FEATURES.items():
        for pair in pairs.split() if term in terms else ():
            name, _, features[name] = pair.partition("=")
    return _pairs(features)


def _pairs(values: dict[str, str]) -> str:
    return "|".join(f"{name}={value}" for name, value in sorted(values.items()) if value)
