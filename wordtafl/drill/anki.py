"""A deck as a text file that Anki 2.1.55 and later imports without being asked anything."""

import csv
import io

from wordtafl.drill.anki_note_types import BOTH_WAYS
from wordtafl.drill.study import Study
from wordtafl.lexicon.teaching import dictionary_form

_HEADERS = (
    "separator:Tab",
    "html:true",
    "tags column:3",
    "guid column:4",
    "deck column:5",  # `deck:` cannot make a deck in Anki 25.02
    *(f"notetype:{name}" for name in BOTH_WAYS),  # Anki passes over those that it lacks
)


def anki_text(study: Study) -> str:
    """A note for each word that has a meaning.

    Anki would tell notes apart by their first field, and merge homographs. So each carries its
    lemma's id as its GUID, by which a later export also updates it.
    """
    language = study.lexicon.language
    file = io.StringIO()
    file.writelines(f"#{header}\n" for header in _HEADERS)
    rows = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    for name, card in study.askable.items():
        lemma = study.lemmas[name]
        carved = language.glyphs and language.show(dictionary_form(lemma, study.lexicon))
        front = _as_text(f"{carved} {lemma.headword}" if carved else lemma.headword)
        tags = ["wordtafl", lemma.pos.replace(" ", "-"), lemma.level]
        tags += ["starred"] * (card.choice == "starred")
        back = f"{_as_text(lemma.gloss)} <i>({lemma.pos})</i>"
        if card.sentence:
            quotation = f"{''.join(card.sentence.pieces)} ({card.sentence.source})"
            front += f"<br><small>{_as_text(quotation)}</small>"
        guid, deck = f"wordtafl-{language.code}-{name}", f"Wordtafl::{language.name}"
        rows.writerow([front, back, " ".join(tags), guid, deck])
    return file.getvalue()


def _as_text(text: str) -> str:
    """Text that is neither markup, media nor LaTeX to Anki, nor a formula to a spreadsheet."""
    text = " ".join(text.split())
    return "".join(
        f"&#{ord(c)};" if c in "&<>[\\" or (at == 0 and c in "=+-@") else c
        for at, c in enumerate(text)
    )
