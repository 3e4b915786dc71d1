"""From the words of a corpus to its forms: how often, in which spellings, and where."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from site_builder.corpora.tokens import Text
from site_builder.lexicons.draft import AttestedForm
from wordtafl.lexicon.entries import Status


class Sighting(NamedTuple):
    """A spelling in a text."""

    key: str
    spelling: str
    text: Text
    times: int = 1


def count_forms(
    sightings: Iterable[Sighting], statuses: Mapping[str, Status]
) -> dict[str, AttestedForm]:
    """The forms of the keys that have a status. A name or a foreign word needs no sighting."""
    forms = {key: AttestedForm(status) for key, status in statuses.items()}
    for key, spelling, text, times in sightings:
        if form := forms.get(key):
            form.counts[text.corpus] += times
            form.spellings[spelling] += times
            form.texts[text.id] += times
    return {key: form for key, form in forms.items() if form.counts or form.status != "word"}
