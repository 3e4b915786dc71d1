"""A text that a reader has pasted or opened."""

from itertools import chain, count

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
    verse, is_numbered = None if tell_verse else text.verse, text.verse and text.numbers
    passage = gloss(text.body, lexicon, verse=verse, margins=not is_numbered)
    if not passage.lines:
        raise InputError("This text has no words.")
    if not text.numbers:
        return passage
    numbers = chain(text.numbers, count(text.numbers[-1] + 1))
    return passage._replace(lines=[line._replace(number=next(numbers)) for line in passage.lines])
