"""Messages about this week's vocabulary."""

from base64 import b64decode

from wordtafl.bridge import Desk, Json
from wordtafl.formats.typed_files import decode
from wordtafl.lexicon.entries import Lemma
from wordtafl.vocabulary.reader import InputKind, read_vocabulary
from wordtafl.vocabulary.word_lists import WordList, read_list, write_list


def text_of(desk: Desk, data: str, subject: str) -> str:
    """`data` is a file in Base64."""
    return decode(b64decode(data), subject)


def read(desk: Desk, lang: str, text: str, kind: InputKind | None = None) -> Json:
    vocabulary = read_vocabulary(text, desk.lexicon(lang), kind)
    return vocabulary._asdict() | {
        "known": [
            {"text": text, "gloss": gloss, "lemmas": _lemmas_json([lemma, *others])}
            for text, lemma, gloss, others in vocabulary.known
        ],
        "unknown": [
            entry._asdict() | {"suggestions": _lemmas_json(entry.suggestions)}
            for entry in vocabulary.unknown
        ],
    }


def pack(desk: Desk, title: str, glosses: dict[str, str]) -> str:
    """The list as the text of a link, which is also how a set-up keeps it."""
    return write_list(WordList(title, list(glosses), glosses))


def unpack(desk: Desk, lang: str, packed: str) -> Json:
    lexicon, words = desk.lexicon(lang), read_list(packed)
    known = [
        {"text": "", "gloss": words.glosses.get(lemma_id, ""), "lemmas": _lemmas_json([lemma])}
        for lemma_id in words.lemmas
        if (lemma := lexicon.lemma(lemma_id))
    ]
    return {"title": words.title, "known": known}


def _lemmas_json(lemmas: list[Lemma]) -> list[Json]:
    return [lemma._asdict() for lemma in lemmas]
