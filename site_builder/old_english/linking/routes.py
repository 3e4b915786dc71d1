"""Retracing the way from a lexeme to one of its published readings."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from site_builder.lexicons.draft import Analysis
from site_builder.old_english.linking.links import Link, Linker
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.norms import Norm, norms_for, respellings
from site_builder.old_english.morphology.paradigms import Inflected, all_forms, by_forms, inflect
from site_builder.old_english.morphology.sounds import unmarked
from site_builder.old_english.morphology.spelling import PatternRespeller, SpellingRules
from wordtafl.guessing.respelling import Change


class Route(NamedTuple):
    """A form of the paradigm, and all that stands between it and a key."""

    normal: Inflected
    norms: Sequence[Norm] = ()
    changes: Sequence[Change] = ()
    by_form: Inflected | None = None
    """What the changes start from, if not from the normal form."""
    variant: str = ""
    """The spelling of the headword that the by-form belongs to."""
    standard: str = ""
    """The second standard spelling that the normal form belongs to."""


class Retracer:
    """`attested` are the keys that the lexicon's own linker was given."""

    def __init__(self, spelling: SpellingRules, attested: Collection[str]) -> None:
        self._spelling, self._attested = spelling, attested

    def route(self, key: str, analysis: Analysis, lexeme: Lexeme) -> Route | None:
        """None where the rules do not lead from the lexeme to this reading of the key."""
        routes = _by_norms(key, analysis, lexeme, self._spelling)
        if route := min(routes, key=lambda route: len(route.norms), default=None):
            return _with_standard(route, lexeme)
        return self.respelling(key, analysis, lexeme)

    def respelling(self, key: str, analysis: Analysis, lexeme: Lexeme) -> Route | None:
        """The linker's way from the reading's form to a key."""
        # A variant counts only if it begins an attested key, perhaps with y for ie.
        initials = {letter for word in lexeme.variants for letter in (unmarked(word)[0], "y")}
        keys = [other for other in self._attested if other[0] in initials] if initials else []
        routes = (
            _by_changes(key, link, self._spelling, keys)
            for link in Linker([lexeme], self._spelling, keys).links(key)
            if link.form.pattern.lower() == analysis.form
            if set(link.form.parses) == set(analysis.reading.parses)
        )
        return _with_standard(next(routes, None), lexeme)


def _with_standard(route: Route | None, lexeme: Lexeme) -> Route | None:
    return route and route._replace(standard=_standard(route.normal, lexeme))


def _by_norms(
    key: str, analysis: Analysis, lexeme: Lexeme, spelling: SpellingRules
) -> Iterator[Route]:
    """A textbook's spelling is printed as it is, and any other as the form that it spells."""
    forms = [form for form in all_forms(lexeme) if form.periods]
    norms = norms_for(spelling.norms, lexeme.headword, [form.pattern for form in forms])
    for form in forms:
        for pattern, how in respellings(form.pattern, form.parses, form.periods, norms).items():
            printed = form.pattern if how.distance else pattern
            if unmarked(pattern) == key and printed.lower() == analysis.form:
                yield Route(form, how.norms)


def _by_changes(key: str, link: Link, spelling: SpellingRules, keys: list[str]) -> Route:
    """The changes that make up a link's cost: from its form, or else from a by-form."""
    for match in PatternRespeller(spelling.changes, [link.form.pattern]).matches(key):
        if match.cost == link.cost:
            return Route(link.form, changes=match.changes)
    others: dict[str, tuple[Inflected, str]] = {}
    for form, variant in _by_forms(link.lexeme, keys):
        others.setdefault(form.pattern, (form, variant))
    parses = set(link.form.parses or ("",))
    fitting = [p for p, (form, _) in others.items() if parses & set(form.parses or ("",))]
    match = min(
        PatternRespeller(spelling.changes, fitting).matches(key), key=lambda match: match.cost
    )
    return Route(link.form, (), match.changes, *others[match.pattern])


def _by_forms(lexeme: Lexeme, keys: list[str]) -> Iterator[tuple[Inflected, str]]:
    own = all_forms(lexeme)
    normal = {form.pattern for form in own if form.periods}
    starts = {key[:length] for key in keys for length in range(1, len(key) + 1)}
    found = [(form, "") for form in own]
    for variant in lexeme.variants:
        alone = replace(lexeme, variants=[variant], parsed=[])
        found += [(form, variant) for form in by_forms(alone, own, starts)]
    found += [(form, "") for form in by_forms(replace(lexeme, variants=[]), own, starts)]
    return ((form, variant) for form, variant in found if form.pattern not in normal)


def _standard(form: Inflected, lexeme: Lexeme) -> str:
    def has_it(forms: list[Inflected]) -> bool:
        return any(other.pattern == form.pattern and other.periods for other in forms)

    others = () if has_it(inflect(lexeme)) else lexeme.also_normal
    return next((w for w in others if has_it(all_forms(replace(lexeme, also_normal=[w])))), "")
