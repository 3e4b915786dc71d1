"""How well the rules do on inflected forms that the dictionaries are made to forget."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.files.progress import Track, untracked
from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.dictionaries.clark_hall_words import inflection_of
from site_builder.old_english.dictionaries.inventory import Dictionaries
from site_builder.old_english.linking.lemmatisation import candidates, plausible
from site_builder.old_english.linking.links import Link
from site_builder.old_english.linking.ranking import estimate
from site_builder.old_english.morphology.grammar import grammar
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import is_word, undotted, unmarked
from site_builder.old_english.morphology.spelling import SpellingRules

ONE_IN = 10


class Score(NamedTuple):
    """Counts of withheld forms."""

    withheld: int
    linked: int
    right: int
    """Those whose likeliest lemma is one that a source had listed them under."""

    def __str__(self) -> str:
        share = self.right / (self.linked or 1)
        counts = f"{self.withheld:,} withheld, {self.linked:,} linked, {self.right:,} right"
        return f"{counts} ({share:.1%})"


def known_forms(dictionaries: Dictionaries) -> dict[str, set[str]]:
    """The keys that the sources give as inflected forms, each with the keys of its headwords."""
    pairs = [(form, page.headword) for page in dictionaries.pages for form in page.forms]
    pairs += [(row.form, row.lemma) for row in dictionaries.rows]
    pairs += [
        ("ge" * (article.ge == "+") + article.headwords[0], headword.replace("+", "ge").strip("±"))
        for article in dictionaries.articles
        for sense in article.senses
        if (headword := inflection_of(sense))
    ]
    known = defaultdict(set)
    for form, headword in pairs:
        if is_word(undotted(form)) and is_word(undotted(headword)):
            known[_key(form)].add(_key(headword))
    # A headword cannot be withheld without its word.
    headwords = {_key(page.headword) for page in dictionaries.pages}
    headwords |= {_key(row.lemma) for row in dictionaries.rows}
    headwords |= {
        "ge" * (article.ge == "+") + _key(article.headwords[0])
        for article in dictionaries.articles
        if any(sense.definition and not inflection_of(sense) for sense in article.senses)
    }
    return {key: lemmas for key, lemmas in known.items() if key not in headwords}


def without(dictionaries: Dictionaries, keys: Collection[str]) -> Dictionaries:
    """The sources with every mention of these forms gone."""

    def struck(text: str) -> str:
        return re.sub(r"\w+(?![\w.])", lambda word: "" if _key(word[0]) in keys else word[0], text)

    articles = [
        article._replace(
            headwords=(
                article.headwords[0],
                *(h for h in article.headwords[1:] if _key(h) not in keys),
            ),
            senses=tuple(s._replace(grammar=struck(s.grammar)) for s in article.senses),
        )
        for article in dictionaries.articles
        if "ge" * (article.ge == "+") + _key(article.headwords[0]) not in keys
    ]
    pages = [
        page._replace(forms=tuple(form for form in page.forms if _key(form) not in keys))
        for page in dictionaries.pages
    ]
    return Dictionaries(articles, pages, [r for r in dictionaries.rows if _key(r.form) not in keys])


def held_out(
    dictionaries: Dictionaries,
    tables: Path,
    attested: Mapping[str, AttestedForm],
    track: Track = untracked,
) -> dict[str, Score]:
    """Withhold a tenth of the known forms, and link them by rule alone, without the overrides."""
    known = known_forms(dictionaries)
    withheld = {key for key in known if zlib.crc32(key.encode()) % ONE_IN == 0}
    forms = {key: AttestedForm(counts=Counter(withheld=1)) for key in sorted(withheld)} | dict(
        attested
    )
    spelling = SpellingRules(tables / "spelling.toml")
    found = candidates(without(dictionaries, withheld), tables, spelling, forms, track)
    weighed = estimate(found.links, found.usages)
    verdicts = {}
    for key in withheld:
        if links := plausible(key, found.links[key], weighed):
            likeliest = max((link.lexeme for link in links), key=weighed.shares[key].__getitem__)
            verdicts[key] = any(_is_right(k, known[key]) for k in links if k.lexeme is likeliest)

    def score(keys: Collection[str]) -> Score:
        given = [verdicts[key] for key in keys if key in verdicts]
        return Score(len(keys), len(given), sum(given))

    return {"All forms": score(withheld), "Those in the corpora": score(withheld & attested.keys())}


def _key(word: str) -> str:
    return unmarked(undotted(word))


def _is_right(link: Link, known: set[str]) -> bool:
    names = _headwords(link.lexeme)
    if any(grammar().has(parse, "past", "part") for parse in link.form.parses):
        # A verb and its compound in ge- share their past participle.
        names |= {name.removeprefix("ge") for name in names} | {"ge" + name for name in names}
    return not known.isdisjoint(names)


def _headwords(lexeme: Lexeme) -> set[str]:
    """The spellings under which the sources enter a word, or refer to it."""
    names = set(map(_key, (lexeme.headword, *lexeme.variants)))
    for source in lexeme.sources:
        _, name, *notes = source.split()
        names.add("ge" * ("ge" in notes) + _key(name.replace("+", "ge")))
    return names
