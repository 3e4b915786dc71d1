"""Messages about this week's vocabulary."""

from base64 import b64decode
from typing import NotRequired, TypedDict

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.messages import message
from wordtafl.formats.typed_files import decode
from wordtafl.lexicon.entries import Lemma
from wordtafl.vocabulary.reader import InputKind, Unknown, read_vocabulary
from wordtafl.vocabulary.word_lists import WordList, read_list, write_list


class KnownEntry(TypedDict):
    text: str
    gloss: str
    """The instructor's own, if any."""
    lemmas: list[Lemma]
    """The chosen one first."""


class WeekList(TypedDict):
    """A list that has just been read also tells how, and what was left out of it."""

    title: str
    known: list[KnownEntry]
    kind: NotRequired[InputKind]
    unknown: NotRequired[list[Unknown]]
    skipped: NotRequired[list[str]]


@message
def text_of(_desk: Desk, data: str, subject: str) -> str:
    """The text of a file, given in Base64. `subject` starts a refusal."""
    return decode(b64decode(data), subject)


@message
def read(desk: Desk, lang: str, text: str, kind: InputKind | None) -> WeekList:
    """A list or a passage. Without a `kind`, whichever fits."""
    kind, title, known, unknown, skipped = read_vocabulary(text, desk.lexicon(lang), kind)
    entries = [KnownEntry(text=k.text, gloss=k.gloss, lemmas=[k.lemma, *k.others]) for k in known]
    return WeekList(title=title, known=entries, kind=kind, unknown=unknown, skipped=skipped)


@message
def pack(_desk: Desk, title: str, glosses: dict[str, str]) -> str:
    """The list as the text of a link, which is also how a set-up keeps it."""
    return write_list(WordList(title, list(glosses), glosses))


@message
def unpack(desk: Desk, lang: str, packed: str) -> WeekList:
    """The list that `pack` was given."""
    lexicon, words = desk.lexicon(lang), read_list(packed)
    known = [
        KnownEntry(text="", gloss=words.glosses.get(lemma_id, ""), lemmas=[lemma])
        for lemma_id in words.lemmas
        if (lemma := lexicon.lemma(lemma_id))
    ]
    return {"title": words.title, "known": known}
