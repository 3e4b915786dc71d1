"""A passage with its corrections, as the text of a link."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from wordtafl.errors import InputError
from wordtafl.formats.link_text import compress, expand
from wordtafl.formats.records import read_record, record_json
from wordtafl.formats.versions import check_version, damaged, read_object
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.anchors import Wording
from wordtafl.reading.corrections import MAX_CORRECTIONS, carried_over, places_of
from wordtafl.reading.excerpts import Excerpt, title_of, uses_in, written
from wordtafl.reading.notebook import MAX_TITLE, Correction, OwnText
from wordtafl.reading.own_texts import analysed

VERSION = 1
MAX_BYTES = 1_000_000

_SUBJECT = "The passage in this link"


class Shared(NamedTuple):
    text: OwnText | None
    """Nothing for a text of the library, which the link names."""
    corrections: tuple[Correction, ...]


def shared_of(
    excerpt: Excerpt, text: OwnText | None, corrections: Sequence[Correction], lexicon: Lexicon
) -> Shared:
    """Only the chosen lines of a reader's own text are given away, and only their corrections."""
    passage, language = excerpt.passage, lexicon.language
    lines = passage.lines[excerpt.first : excerpt.last + 1]
    uses = {use.at: use.meaning.lemma for use in uses_in(excerpt)}
    is_cut = text is not None and len(lines) < len(passage.lines)
    whole = Wording(passage, language)
    part = Wording(passage._replace(lines=lines), language) if is_cut else whole
    kept, left_out = [], min(uses, default=0) if is_cut else 0
    for correction in corrections:
        places = [at for at in places_of(correction, whole) if at in uses]
        if correction.scope == "lemma":
            lemma = lexicon.redirects.get(correction.lemma, correction.lemma)
            places = [at for at in uses if uses[at] == lemma]
        if places:
            kept.append(correction._replace(anchor=part.anchor(places[0] - left_out)))
    if is_cut:
        body = written(lines, verse=passage.verse)
        numbers = tuple(line.number for line in lines)
        text = OwnText(title_of(excerpt)[:MAX_TITLE], body, passage.verse, numbers)
        # Out of their context, the lines may be cut into words another way.
        kept = [*carried_over(kept, part, Wording(analysed(text, lexicon), language))]
    return Shared(text, tuple(kept))


def write_shared(shared: Shared) -> str:
    """The value of the key `shared` in `read.html#v=1&lang=ang&shared=…`."""
    text = shared.text and record_json(shared.text)
    data = {"v": VERSION, "text": text, "corrections": [*map(record_json, shared.corrections)]}
    packed = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(packed) > MAX_BYTES or len(shared.corrections) > MAX_CORRECTIONS:
        limits = f"{MAX_BYTES:,} bytes and {MAX_CORRECTIONS:,} corrections"
        raise InputError(f"A shared passage holds at most {limits}. Choose fewer lines.")
    return compress(packed)


def read_shared(packed: str) -> Shared:
    packed = packed.rstrip(".,;:!?)")  # a link that ends a sentence may take its punctuation along
    data = read_object(expand(packed, MAX_BYTES, _SUBJECT).decode(errors="replace"), _SUBJECT)
    check_version(data.get("v"), VERSION, _SUBJECT)
    shared = read_record(Shared, data, _SUBJECT)
    if len(shared.corrections) > MAX_CORRECTIONS:
        raise damaged(_SUBJECT, f"it has over {MAX_CORRECTIONS:,} corrections")
    return shared
