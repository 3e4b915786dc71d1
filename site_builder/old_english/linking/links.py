"""From a spelling to the inflected forms that it can be.

Costs are in the units of `spelling.toml`. Those set here are estimates, not measurements.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from site_builder.old_english.morphology.grammar import grammar
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import Inflected, all_forms, by_forms
from site_builder.old_english.morphology.spelling import PatternRespeller, SpellingRules
from wordtafl.guessing.respelling import budget
from wordtafl.language.grammar import terms_of

BY_FORM_COST = 2
"""A by-form is vouched for, so it is not yet odd, but it yields to a plain spelling of a norm."""
RESPELT_MARGIN = 2
"""How much dearer than the nearest a second form may be, where the spelling is normal for neither.

Late scribes level the vowels of endings, so wæran may be wǣron or wǣren.
"""
PARTICIPLE_MARGIN = 1
"""The same where it is normal for a declined participle, which is rarer than a past plural in -an:
hīerdan is more often hīerdon."""


class Link(NamedTuple):
    """A way to read a spelling."""

    lexeme: Lexeme
    form: Inflected
    """The normal form that it is, or is a spelling of."""
    cost: int = 0
    dialect: str = ""
    """What sets the spelling apart from the form. Empty where it is the form."""
    rules: tuple[str, ...] = ()
    """The names of the variants that lead from the form to the spelling, if any do."""

    @property
    def group(self) -> str:
        return grammar().group(self.lexeme.id, self.form.parses)

    @property
    def leading(self) -> str:
        """The parse that names its group."""
        return grammar().leading(self.lexeme.id, self.form.parses)


class Linker:
    """An index of every form of every lexeme."""

    def __init__(
        self, lexemes: Iterable[Lexeme], spelling: SpellingRules, keys: Collection[str]
    ) -> None:
        """`keys` are the spellings that will be asked for."""
        starts = {key[:length] for key in keys for length in range(1, len(key) + 1)}
        self._links: defaultdict[str, list[Link]] = defaultdict(list)
        for lexeme in lexemes:
            self._add(lexeme, starts)
        self._respeller = PatternRespeller(spelling.changes, self._links)

    def links(self, key: str) -> list[Link]:
        """For each lexeme in reach, its forms that are cheapest to reach."""
        found = defaultdict(list)
        for match in self._respeller.matches(key):
            dearest = max(match.changes, key=lambda change: change.cost, default=None)
            for link in self._links[match.pattern]:
                cost = match.cost_from(link.cost)
                if cost <= budget(key) and all(c.suits(link.form.parses) for c in match.changes):
                    dialect = dearest.dialect if dearest and match.cost >= link.cost else ""
                    rules = tuple(change.name for change in match.changes)
                    found[link.lexeme].append(
                        Link(link.lexeme, link.form, cost, dialect or link.dialect, rules)
                    )
        return [link for links in found.values() for link in _cheapest(links)]

    def _add(self, lexeme: Lexeme, starts: Collection[str]) -> None:
        forms = all_forms(lexeme)
        normal = [form for form in forms if form.periods]
        by_parse: dict[str, Inflected] = {}
        for form in normal:
            self._links[form.pattern].append(Link(lexeme, form))
            for parse in form.parses or ("",):
                by_parse.setdefault(parse, form)
        seen = {form.pattern for form in normal}
        for form in (*forms, *by_forms(lexeme, forms, starts)):
            if form.pattern not in seen and (own := by_parse.get(Link(lexeme, form).leading)):
                seen.add(form.pattern)
                link = Link(lexeme, _narrowed(Link(lexeme, own), form), BY_FORM_COST, form.dialect)
                self._links[form.pattern].append(link)


def by_lexeme(links: Iterable[Link]) -> dict[Lexeme, list[Link]]:
    found: dict[Lexeme, list[Link]] = {}
    for link in links:
        found.setdefault(link.lexeme, []).append(link)
    return found


def with_parses(link: Link, parses: Iterable[str]) -> Link:
    """The same link, with its parses in another order."""
    return link._replace(form=link.form._replace(parses=tuple(parses)))


def is_declined_participle(form: Inflected) -> bool:
    """Whether a form is a participle with an ending, and nothing else."""
    return bool(form.parses) and all(
        is_marked_for(parse, "participle", "case") for parse in form.parses
    )


@cache
def is_marked_for(parse: str, *categories: str) -> bool:
    """Whether a parse has a term of each of these categories of the grammar."""
    return all(grammar().among(terms_of(parse), category) for category in categories)


def _narrowed(link: Link, by_form: Inflected) -> Inflected:
    """A by-form may tell apart what the normal form does not: fēt is a dative too, fōtas never."""
    normal = link.form
    if not normal.parses or link.leading in by_form.parses or not by_form.all_parses:
        return normal
    return normal._replace(parses=tuple(p for p in normal.parses if p in by_form.parses))


def _cheapest(links: list[Link]) -> list[Link]:
    """The nearest of one lexeme's forms, and any that is nearly as close."""
    links.sort(key=lambda link: (link.cost, bool(link.dialect)))
    nearest = links[0]
    if nearest.dialect:
        margin = RESPELT_MARGIN
    else:
        margin = PARTICIPLE_MARGIN if is_declined_participle(nearest.form) else 0
    distinct: dict[str, Link] = {}
    for link in links:
        if link.cost <= nearest.cost + margin:
            distinct.setdefault(link.leading, link)
        # A dictionary may vouch for werc, but only the rule can say that it is smoothed.
        if link.rules and (kept := distinct.get(link.leading)) and kept.dialect and not kept.rules:
            distinct[link.leading] = kept._replace(rules=link.rules)
    return list(distinct.values())
