"""Data files for the pages, as `web/js/platform/data.js` reads them."""

import gzip
import json
from collections.abc import Mapping

from site_builder.site import Files
from wordtafl.bridge.wire import to_json

SHARDS = 64


def data_file(data: object) -> bytes:
    """JSON, compressed here since not every host does it and the offline cache never does."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def sharded(folder: str, records: Mapping[str, object], kind: type) -> Files:
    """Records spread over files by their names, so that a page fetches only what it shows."""
    shards: list[dict[str, object]] = [{} for _ in range(SHARDS)]
    for name, record in sorted(records.items()):
        shards[shard_of(name)][name] = to_json(record, kind)
    return {f"{folder}/{number}.bin": data_file(shard) for number, shard in enumerate(shards)}


def shard_of(name: str) -> int:
    number = 0
    for letter in name:
        number = (number * 31 + ord(letter)) % 65521
    return number % SHARDS
