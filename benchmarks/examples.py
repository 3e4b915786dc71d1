"""Where the examples of the core and common words come from, with and without the corpora."""

import gzip
import json
from collections import Counter
from pathlib import Path

from site_builder.files.resources import corpora_dir, language_codes
from site_builder.lexicons.stored import load_stored
from site_builder.site.cards import LemmaRecord, card_files
from site_builder.site.examples import FROM_LESSON

KINDS = ("lesson", "checked text", "quotation", "none")


def kind_of(record: LemmaRecord) -> str:
    if "example" not in record:
        return "none"
    if "translation" not in record["example"]:
        return "quotation"
    return "lesson" if record["example"]["source"].startswith(FROM_LESSON) else "checked text"


def measure(code: str, corpora: Path | None) -> None:
    files = card_files(load_stored(code), corpora)
    shards = (gzip.decompress(data) for name, data in files.items() if name.startswith("lemmas/"))
    records: list[LemmaRecord] = [each for shard in shards for each in json.loads(shard).values()]
    for level in ("core", "common"):
        kinds = Counter(kind_of(record) for record in records if record["level"] == level)
        if total := kinds.total():
            shares = ", ".join(f"{kind} {kinds[kind] / total:.1%}" for kind in KINDS)
            print(f"{code}, {total} {level}, {'with' if corpora else 'without'} corpora: {shares}")


def main() -> None:
    for code in language_codes():
        for corpora in (corpora_dir(), None):
            measure(code, corpora)


if __name__ == "__main__":
    main()
