"""What each carved form is: a word with its lemmas and parses, a name, or doubtful."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from site_builder.files.schemas import Filled, read_rows
from site_builder.files.tables import Place
from wordtafl.errors import InputError, quoted

KINDS = ("word", "name", "doubtful")


class Label(NamedTuple):
    """The verdict on a reduced form, read in its inscriptions."""

    kind: str
    readings: tuple[tuple[str, str], ...] = ()
    """A word's lemma ids, each with a parse, likeliest first."""


class LabelRow(NamedTuple):
    """A row of `labels.tsv`, as it is written."""

    form: Filled
    label: str
    readings: str


def placed_labels(tables: Path) -> dict[str, tuple[Place, Label]]:
    """Each row's label, by its form."""
    labels: dict[str, tuple[Place, Label]] = {}
    for place, row in read_rows(tables / "labels.tsv", LabelRow):
        items = (item.strip().partition(" ") for item in row.readings.split(";") if item.strip())
        label = Label(row.label, tuple((lemma, parse) for lemma, _, parse in items))
        if label.kind not in KINDS or (label.kind == "word") != bool(label.readings):
            message = f"{quoted(row.form)} must be a word with readings, a name or doubtful"
            raise place.fault("readings" if label.kind in KINDS else "label", message)
        if len(set(label.readings)) < len(label.readings):
            raise place.fault("readings", "a reading is there twice")
        if row.form in labels:
            message = f"{quoted(row.form)} is labelled twice: see line {labels[row.form][0].line}"
            raise place.fault("form", message)
        labels[row.form] = place, label
    return labels


def read_labels(tables: Path, carved: Collection[str]) -> dict[str, Label]:
    """The label of every carved form. One that has none is an error."""
    path, labels = tables / "labels.tsv", placed_labels(tables)
    if unlabelled := sorted(set(carved) - labels.keys()):
        raise InputError(
            f"{path} has no label for {len(unlabelled):,} of the carved forms, "
            f"such as {unlabelled[0]}."
        )
    return {key: labels[key][1] for key in sorted(carved)}
