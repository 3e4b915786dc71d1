"""The cross-references of Clark Hall's that lead to no entry just as they stand."""

from collections.abc import Iterable, Iterator

from site_builder.corpora.clark_hall import Article
from site_builder.old_english.morphology.sounds import is_word, undotted


def references(articles: Iterable[Article]) -> Iterator[tuple[str, str]]:
    """A spelling and the one that it is referred to. Both may be beginnings: `selt- = sylt-`."""
    for article in articles:
        sense, ge = article.senses[0], "ge" * (article.ge == "+")
        if "=" not in sense.grammar or not sense.see:
            continue
        target = undotted(sense.see.lstrip("+±"))
        target = ("ge" if ge or sense.see[0] == "+" else "") + target
        for spelling in (ge + undotted(word) for word in article.headwords):
            alike = spelling.endswith("-") == target.endswith("-")
            if alike and is_word(spelling.removesuffix("-")) and is_word(target.removesuffix("-")):
                yield spelling, target
