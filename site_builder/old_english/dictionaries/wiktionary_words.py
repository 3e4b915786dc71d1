"""Lexemes from Wiktionary's pages and UniMorph's paradigms, which were drawn from the same."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from site_builder.corpora.unimorph import UniMorphCell
from site_builder.corpora.wiktionary import Page
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import is_word, undotted, unmarked

PRIOR = 0.2
_POS = {
    "noun": "noun",
    "verb": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "pron": "pronoun",
    "det": "determiner",
    "num": "numeral",
    "prep": "preposition",
    "conj": "conjunction",
    "intj": "interjection",
    "N": "noun",
    "V": "verb",
    "V.PTCP": "verb",
    "ADJ": "adjective",
}
_POINTER = re.compile(
    r"(form|spelling|singular|plural|participle|[a-z]tive|indicative|preterite)\b.* of [^ ]+$"
)
_TAGS = {
    "PRS": "pres",
    "PST": "past",
    "SBJV": "subj",
    "IMP": "imp",
    "V.PTCP": "part",
    "1": "1",
    "2": "2",
    "3": "3",
    "NOM": "nom",
    "ACC": "acc",
    "GEN": "gen",
    "DAT": "dat",
    "SG": "sg",
    "PL": "pl",
}


def wiktionary_lexemes(pages: Sequence[Page], rows: Sequence[UniMorphCell]) -> list[Lexeme]:
    """One lexeme for each page and part of speech, since homonyms share their page."""
    lexemes = {(unmarked(word.headword), word.pos): word for p in pages for word in _lexemes(p)}
    paradigms = defaultdict(list)
    for row in rows:
        paradigms[unmarked(undotted(row.lemma)), _POS[row.tags[0]]].append(row)
    for name, paradigm in paradigms.items():
        if lexeme := lexemes.get(name):
            forms = [(parse_of(row), undotted(row.form)) for row in paradigm]
            lexeme.listed |= {form for _, form in forms if is_word(form)}
            lexeme.parsed += [(parse, form) for parse, form in forms if parse and is_word(form)]
    return list(lexemes.values())


def parse_of(row: UniMorphCell) -> str:
    """A noun's or verb's tags as a parse."""
    if row.tags[0] == "ADJ":
        return ""
    return " ".join(word for tag, word in _TAGS.items() if tag in row.tags)


def _lexemes(page: Page) -> Iterator[Lexeme]:
    if not is_word(undotted(page.headword)):
        return
    forms = [form for form in page.forms if is_word(undotted(form))]
    for section in page.sections:
        senses = [sense for sense in section.senses if not _POINTER.search(sense) or "(+" in sense]
        if section.pos in _POS and senses:
            dotted = _marked(page.headword, forms)
            yield Lexeme(
                undotted(dotted),
                _POS[section.pos],
                [f"W {page.headword} {section.pos}"],
                listed=set(map(undotted, forms)),
                prior=PRIOR,
                familiar=True,
                proper=page.headword[0].isupper(),
                dotted=dotted.lower().replace("ð", "þ"),
                definition="; ".join(senses),
            )


def _marked(title: str, forms: Sequence[str]) -> str:
    """A page's title with the length marks and dots that its forms show."""
    key = unmarked(undotted(title))
    same = [form for form in forms if unmarked(undotted(form)) == key]
    if same:
        return max(same, key=lambda form: sum(not c.isascii() for c in form))
    stems = Counter(form[: _shared_length(unmarked(undotted(form)), key)] for form in forms)
    stem = max(stems, key=lambda stem: (len(stem), stems[stem]), default="")
    # A title without marks is left out of its own forms, so only long vowels carry over.
    return stem + title[len(stem) :] if unmarked(undotted(stem)) != undotted(stem) else title


def _shared_length(one: str, other: str) -> int:
    """How many letters two words start with in common."""
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
