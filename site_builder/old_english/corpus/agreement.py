"""A check of the ECHOE reader against the plain text that the editors made from the same files."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.echoe import read_plaintext
from site_builder.corpora.tokens import Document, spelt_out
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold


class Difference(NamedTuple):
    """The keys of one sentence that only one side has."""

    sentence: str
    ours: list[str]
    theirs: list[str]


class Agreement(NamedTuple):
    """Tokens compared sentence by sentence, as keys and regardless of order."""

    shared: int
    differences: list[Difference]

    @property
    def total(self) -> int:
        """The tokens of the longer side of each sentence, so that extra words count against us."""
        return self.shared + sum(max(len(d.ours), len(d.theirs)) for d in self.differences)

    def __str__(self) -> str:
        share = self.shared / self.total if self.total else 0
        return f"{share:.2%} ({self.shared:,} of {self.total:,} tokens)"


def agreement(documents: Iterable[Document], folder: Path, language: Language) -> Agreement:
    """Compare the numbered sentences with those in the corpus's `plaintext/`."""
    key = cache(lambda text: fold(spelt_out(text).replace("…", ""), language))
    ours: dict[str, list[str]] = defaultdict(list)
    for document in documents:
        for number, tokens in document.passages:
            if number:
                ours[number] += [key(token.text) for token in tokens if token.text != "…"]
    theirs = {number: list(map(key, words)) for number, words in read_plaintext(folder).items()}
    shared, differences = 0, []
    for number in sorted(ours.keys() | theirs.keys()):
        read, printed = ours.get(number, []), theirs.get(number, [])
        shared += len(read)
        if read != printed:
            extra = list((Counter(read) - Counter(printed)).elements())
            missing = list((Counter(printed) - Counter(read)).elements())
            shared -= len(extra)
            if extra or missing:
                differences.append(Difference(number, extra, missing))
    return Agreement(shared, differences)
