"""Messages about a reader's own texts and corrections, and the links that share them."""

from base64 import b64decode

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.messages import message
from wordtafl.game.search import search
from wordtafl.reading import corrections as correcting
from wordtafl.reading.anchors import Wording
from wordtafl.reading.corrections import Amended, ChosenReading
from wordtafl.reading.excerpts import Excerpt
from wordtafl.reading.notebook import Correction, OwnText
from wordtafl.reading.own_texts import analysed, text_of_file
from wordtafl.reading.passages import Meaning, Passage
from wordtafl.reading.sharing import Shared, read_shared, shared_of, write_shared

_LEMMAS_OFFERED = 8


@message
def open_file(_desk: Desk, data: str, subject: str) -> str:
    """The text of a file, given in Base64. `subject` starts a refusal."""
    return text_of_file(b64decode(data), subject)


@message
def analyse(desk: Desk, lang: str, text: OwnText, tell_verse: bool) -> Passage:
    """Every word of a reader's own text, explained."""
    return analysed(text, desk.lexicon(lang), tell_verse=tell_verse)


@message
def lemmas(desk: Desk, lang: str, query: str, word: str) -> list[Meaning]:
    """What a search finds, each as a reading of the word."""
    lexicon = desk.lexicon(lang)
    hits = search(query, desk.referee(lang)).hits
    found = [lemma for hit in hits if hit.lemma and (lemma := lexicon.lemma(hit.lemma.id))]
    return [correcting.meaning_as(lemma, word, lexicon) for lemma in found[:_LEMMAS_OFFERED]]


@message
def parses(desk: Desk, lang: str, lemma: str) -> list[str]:
    """All that the forms of a lemma have."""
    return correcting.every_parse(lemma, desk.lexicon(lang))


@message
def correct(
    desk: Desk, lang: str, passage: Passage, at: int, choice: ChosenReading, held: list[Correction]
) -> list[Correction]:
    """What a reader says of the word at a place, as corrections."""
    return correcting.corrections_for(passage, at, choice, held, desk.lexicon(lang))


@message
def superseded(
    desk: Desk, lang: str, passage: Passage, held: list[Correction], made: list[Correction]
) -> list[int]:
    """The places of the corrections that new ones replace."""
    return correcting.superseded(passage, held, made, desk.lexicon(lang))


@message
def amend(desk: Desk, lang: str, passage: Passage, corrections: list[Correction]) -> Amended:
    """What corrections, oldest first, make of a passage."""
    return correcting.amend(passage, corrections, desk.lexicon(lang))


@message
def carry_over(
    desk: Desk, lang: str, old: Passage, new: Passage, corrections: list[Correction]
) -> list[Correction]:
    """Each correction as it stands after an edit."""
    language = desk.lexicon(lang).language
    return [*correcting.carried_over(corrections, Wording(old, language), Wording(new, language))]


@message
def share(
    desk: Desk, lang: str, excerpt: Excerpt, text: OwnText | None, corrections: list[Correction]
) -> str:
    """The text of a link. It is empty for lines of the library that have no corrections."""
    shared = shared_of(excerpt, text, corrections, desk.lexicon(lang))
    return write_shared(shared) if any(shared) else ""


@message
def receive(_desk: Desk, packed: str) -> Shared:
    """What `share` was given."""
    return read_shared(packed)
