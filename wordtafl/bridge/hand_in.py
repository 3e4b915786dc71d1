"""Messages from a student's page, and the QR codes of both ends."""

from segno.encoder import DataOverflowError, encode

from wordtafl.board.board import Board
from wordtafl.bridge import Desk
from wordtafl.classroom.codes import HandIn, write_code
from wordtafl.classroom.records import tidy_name

_LARGEST_READABLE = 25
"""The QR version, 117 modules a side, past which a camera at arm's length gives up."""


def code(
    desk: Desk, lang: str, board: str, name: str, team: int, device: int, words: list[str]
) -> str:
    language = desk.lexicon(lang).language
    # Runes are stored by their transliteration, which is how the board is written.
    letters = {ord(glyph): letter for letter, glyph in language.glyphs.items()}
    hand_in = HandIn(tidy_name(name), team, device, [word.translate(letters) for word in words])
    return write_code(hand_in, lang, Board.parse(board, language).write(language))


def qr(desk: Desk, text: str) -> list[str] | None:
    """Rows of ones and zeros. Nothing if the text is too long."""
    try:
        # Screens are not scratched, so the least error correction and the largest modules do best.
        symbol = encode(text, error="L", micro=False)  # type: ignore[no-untyped-call]
    except DataOverflowError:
        return None
    if symbol.version > _LARGEST_READABLE:
        return None
    return ["".join(map(str, row)) for row in symbol.matrix]
