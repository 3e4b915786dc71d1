"""The files of the library, which other processes make while the first builds the rest."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from site_builder.files.children import meanwhile
from site_builder.files.resources import language_codes
from site_builder.library.catalogue import Cataloguer
from site_builder.library.collection import Collection
from site_builder.library.records import Catalogue, FiledText
from site_builder.site import Files
from site_builder.site.shards import data_file
from wordtafl.bridge.wire import to_json

INDEX = "index.bin"


@contextmanager
def libraries_meanwhile(corpora: Mapping[str, Path]) -> Iterator[dict[str, Callable[[], Files]]]:
    """For each language, a function that waits for its files."""
    with ExitStack() as children:
        yield {
            code: children.enter_context(meanwhile(partial(_in_a_child, code, corpora.get(code))))
            for code in language_codes()
        }


def library_files(collection: Collection) -> Files:
    """What the site serves in a language's folder of the library."""
    cataloguer, kind = Cataloguer(collection), dict[str, FiledText]
    files = {name: data_file(to_json(texts, kind)) for name, texts in cataloguer.files()}
    return files | {INDEX: data_file(to_json(cataloguer.catalogue(), Catalogue))}


def _in_a_child(code: str, corpora: Path | None) -> Files:
    gc.disable()  # what the engine remembers is millions of objects, and none is garbage
    return library_files(Collection(code, corpora))
