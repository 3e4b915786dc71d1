"""Which forms the Old English corpora attest: how often, where, and in what spellings."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from site_builder.draft import Form, Text, Track, untracked
from site_builder.readers.aspr import read_aspr
from site_builder.readers.echoe import read_echoe
from wordtafl.folding import fold, strangers
from wordtafl.language import Language


@dataclass(frozen=True)
class Attestation:
    """What the corpora say, before any word has a lemma."""

    forms: dict[str, Form]
    texts: list[Text]
    running_words: Counter[str]
    figures: Mapping[str, str]


def attest(language: Language, corpora: Path, tables: Path, track: Track = untracked) -> Attestation:
    """Read both corpora and sort their forms into words, names and foreign words."""
    documents = read_echoe(corpora / "echoe", track) + read_aspr(corpora / "aspr", track)
    spell = cache(lambda text: fold(text, language, keep="ðk"))
    by_status: dict[str, dict[str, Form]] = {"foreign": {}, "name": {}, "word": {}}
    running: Counter[str] = Counter()
    for document in documents:
        tokens = Counter(t[:2] for p in document.passages for t in p.tokens)
        for (text, markup), count in tokens.items():
            key = fold(text, language)
            if markup in ("damaged", "sign") or not key.isalpha():
                continue
            status = {"plain": "word", "number": "word", "foreign": "foreign"}.get(markup, "name")
            if status == "word" and strangers(key, language):
                continue
            form = by_status[status].setdefault(key, Form(status))  # type: ignore[arg-type]
            form.counts[document.text.corpus] += count
            form.spellings[spell(text)] += count
            form.texts[document.text.id] += count
            if document.text.corpus == "echoe" and status != "foreign":
                if not strangers(key, language):
                    running[key] += count
    forms = by_status["foreign"] | by_status["name"] | by_status["word"]
    return Attestation(forms, [d.text for d in documents], running, {})
