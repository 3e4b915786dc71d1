"""A passage as small as a phone needs it. `web/js/read/unpacking.js` undoes this."""

from site_builder.library.records import PackedLine, PackedPassage
from wordtafl.reading.passages import Line, Passage, words_of


def packed(passage: Passage) -> PackedPassage:
    """With the meanings that it uses in the order of their lemmas, where they compress best."""
    used = sorted({at for word in words_of(passage) for at in word.meanings})
    used.sort(key=lambda at: (passage.meanings[at].lemma, passage.meanings[at].headword))
    moved = {old: new for new, old in enumerate(used)}.__getitem__

    def packed_line(line: Line) -> PackedLine:
        start = line.words[0].start - len(line.words[0].before) if line.words else 0
        words = [
            (w.before, w.text, tuple(map(moved, w.meanings)), w.parse, w.here, w.opens)
            for w in line.words
        ]
        return PackedLine(line.number, start, words, line.after, line.opens_paragraph)

    lines = [*map(packed_line, passage.lines)]
    return PackedPassage(passage.verse, lines, [passage.meanings[at] for at in used])
