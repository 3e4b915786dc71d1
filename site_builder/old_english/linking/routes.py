"""Retracing the way from a lexeme to one of its published readings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from site_builder.lexicons.draft import Analysis
from site_builder.old_english.linking.links import Link, Linker
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import Inflected, all_forms, by_forms, inflect
from site_builder.old_english.morphology.sounds import unmarked
from site_builder.old_english.morphology.spelling import (
    Change,
    Norm,
    Respeller,
    SpellingRules,
    normal_forms,
)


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


def route_to(
    key: str, analysis: Analysis, lexeme: Lexeme, spelling: SpellingRules, any_dialect: bool = False
) -> Route | None:
    """None where the rules do not lead from the lexeme to this reading of the key."""
    if analysis.reading.normal:
        route = next(_by_norms(analysis.form, lexeme, spelling), None)
    else:
        routes = (
            _by_changes(key, link, spelling)
            for link in Linker([lexeme], spelling, _spellings(lexeme)).links(key)
            if link.form.pattern.lower() == analysis.form
            if set(link.form.parses) == set(analysis.reading.parses)
            if any_dialect or link.dialect == analysis.reading.dialect
        )
        route = next(routes, None)
    return route and route._replace(standard=_standard(route.normal, lexeme))


def _spellings(lexeme: Lexeme) -> list[str]:
    """Keys that make the linker try every variant."""
    return [unmarked(variant) for variant in lexeme.variants]


def _by_norms(wanted: str, lexeme: Lexeme, spelling: SpellingRules) -> Iterator[Route]:
    forms = [form for form in all_forms(lexeme) if form.periods]
    yield from (Route(form) for form in forms if form.pattern.lower() == wanted)

    def reaches(form: Inflected, norms: Sequence[Norm]) -> bool:
        return wanted in map(str.lower, normal_forms(form.pattern, form.periods, norms))

    norms = spelling.norms_for(lexeme.headword, [form.pattern for form in forms])
    for form in (form for form in forms if reaches(form, norms)):
        needed = norms
        for norm in norms:
            if reaches(form, rest := [other for other in needed if other is not norm]):
                needed = rest
        yield Route(form, needed)


def _by_changes(key: str, link: Link, spelling: SpellingRules) -> Route:
    """The changes that make up a link's cost: from its form, or else from a by-form."""
    for match in Respeller(spelling.changes, [link.form.pattern]).matches(key):
        if match.cost == link.cost:
            return Route(link.form, changes=match.changes)
    others: dict[str, tuple[Inflected, str]] = {}
    for form, variant in _by_forms(link.lexeme):
        others.setdefault(form.pattern, (form, variant))
    parses = set(link.form.parses or ("",))
    fitting = [p for p, (form, _) in others.items() if (*form.parses, "")[0] in parses]
    match = min(Respeller(spelling.changes, fitting).matches(key), key=lambda match: match.cost)
    return Route(link.form, (), match.changes, *others[match.pattern])


def _by_forms(lexeme: Lexeme) -> Iterator[tuple[Inflected, str]]:
    own = all_forms(lexeme)
    normal = {form.pattern for form in own if form.periods}
    starts = {key[:length] for key in _spellings(lexeme) for length in range(1, len(key) + 1)}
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
