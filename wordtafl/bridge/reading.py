"""Messages about running text."""

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.messages import message
from wordtafl.reading import glossing
from wordtafl.reading.passages import Passage


@message
def gloss(desk: Desk, lang: str, text: str, verse: bool | None = None) -> Passage:
    """Every word of a text, explained where it stands."""
    return glossing.gloss(text, desk.lexicon(lang), verse=verse)
