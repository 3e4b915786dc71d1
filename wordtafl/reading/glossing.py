"""From a text to its words, each explained where it stands."""

from wordtafl.language.folding import fold
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading import layout
from wordtafl.reading.passages import Line, Meaning, Passage, Word
from wordtafl.reading.tokens import tokenise


def gloss(text: str, lexicon: Lexicon, *, verse: bool | None = None) -> Passage:
    """Whether a text is verse is told from its lines, unless `verse` says."""
    key = lambda word: fold(cleaned(word, lexicon.language), lexicon.language)  # noqa: E731
    found = tokenise(text, lexicon.language, lambda word: bool(lexicon.entry(key(word))))
    verse = layout.is_verse(found.tokens) if verse is None else verse
    starts = layout.sentence_starts(found.tokens, [False] * len(found.tokens))
    opening, index, lines = set(starts), dict[Meaning, int](), []
    for row in layout.rows(found, starts, verse=verse):
        words = []
        for at, before in zip(row.places, row.befores, strict=True):
            token = found.tokens[at]
            entry = lexicon.entry(key(token.text))
            meanings = [
                Meaning("word", m.id, m.headword, m.pos, m.gloss, r.parses, m.level)
                for r in (entry.readings if entry else ())
                if (m := lexicon.lemma(r.lemma))
            ] + [Meaning("name", "", n.form, "", n.gloss) for n in (entry.names if entry else ())]
            meanings = meanings or [Meaning("unknown")]
            places = tuple(index.setdefault(meaning, len(index)) for meaning in meanings)
            parse = next(iter(meanings[0].parses), "")
            words.append(Word(before, *token[:3], places, parse, "", at in opening))
        lines.append(Line(row.number, words, row.after, row.opens_paragraph))
    return Passage(verse, lines, [*index])
