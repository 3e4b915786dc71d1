"""A text that a reader has pasted or opened."""

from wordtafl.errors import InputError
from wordtafl.formats.typed_files import decode
from wordtafl.language.folding import composed
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.glossing import gloss
from wordtafl.reading.notebook import OwnText, check_text
from wordtafl.reading.passages import Passage


def text_of_file(data: bytes, subject: str) -> str:
    """With one kind of line end, as a browser's text field holds it."""
    return composed(decode(data, subject)).replace("\r\n", "\n").replace("\r", "\n")


def analysed(text: OwnText, lexicon: Lexicon, *, tell_verse: bool = False) -> Passage:
    """With `tell_verse`, its lines and not its record say whether it is verse."""
    check_text(text)
    passage = gloss(text.body, lexicon, verse=None if tell_verse else text.verse)
    if not passage.lines:
        raise InputError("This text has no words.")
    if not text.first:
        return passage
    shift = text.first - passage.lines[0].number
    lines = [line._replace(number=line.number + shift) for line in passage.lines]
    return passage._replace(lines=lines)
