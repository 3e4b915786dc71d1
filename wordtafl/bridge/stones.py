"""Messages about reading an inscription."""

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.messages import message
from wordtafl.reading import transliterating
from wordtafl.reading.transliterating import Attempt, Marking


@message
def mark(desk: Desk, lang: str, attempts: list[Attempt]) -> list[Marking]:
    """How well each word was transliterated."""
    language = desk.lexicon(lang).language
    return [transliterating.mark(attempt, language) for attempt in attempts]
