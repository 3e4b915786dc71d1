"""An inscription's words in its own script, and as an edition would normalise them."""

from site_builder.corpora.editions import Edition, Find
from site_builder.lexicons.stored import StoredLexicon
from site_builder.library.labels import WordLabels
from site_builder.library.records import Stone
from wordtafl.language.folding import fold, respelt
from wordtafl.reading.passages import GlossedWord, Meaning, Passage


def stone(
    edition: Edition, find: Find, passage: Passage, labels: WordLabels, stored: StoredLexicon
) -> Stone:
    def normalised(word: GlossedWord) -> str:
        if word.start in labels:
            return " ".join(filter(None, (label.normalised for label in labels[word.start])))
        return _by_rule(word, passage.meanings[word.meanings[0]], stored)

    lines = zip(edition.rows, edition.source()[1], passage.lines, strict=True)
    return Stone(
        place=find.place,
        dating=find.dating,
        runes=[[r.carved[w.start - at : w.end - at] for w in line.words] for r, at, line in lines],
        normalised=[[*map(normalised, line.words)] for line in passage.lines],
    )


def _by_rule(word: GlossedWord, meaning: Meaning, stored: StoredLexicon) -> str:
    """A name stands in the nominative, since the lexicon has no other case of it."""
    if meaning.kind == "name":
        return meaning.headword
    key = respelt(fold(word.text, stored.language), stored.language)
    if parts := stored.lexicon.joins.get(key):
        return " ".join(_likeliest(part, stored) for part in parts)
    for reading, form, _ in stored.analyses(key):
        if reading.lemma == meaning.lemma and word.parse in (reading.parses or ("",)):
            return form
    forms = stored.inflection(meaning.lemma).get(word.parse, []) if meaning.level else []
    return next(iter(forms), "")


def _likeliest(key: str, stored: StoredLexicon) -> str:
    names, analyses = stored.names(key), stored.analyses(key)
    if names and (names[0].first or not analyses):
        return names[0].form
    return analyses[0].form if analyses else key
