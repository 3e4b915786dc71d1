"""What each carved form is: a word with its lemmas and parses, a name, or doubtful."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from site_builder.files.tables import read_table
from wordtafl.errors import InputError

KINDS = ("word", "name", "doubtful")


class Label(NamedTuple):
    """The verdict on a reduced form, read in its inscriptions."""

    kind: str
    readings: tuple[tuple[str, str], ...] = ()
    """A word's lemma ids, each with a parse, likeliest first."""


def read_labels(tables: Path, carved: Collection[str]) -> dict[str, Label]:
    """The label of every carved form. One that has none is an error."""
    path = tables / "labels.tsv"
    labels: dict[str, Label] = {}
    for row in read_table(path, ("form", "label", "readings")):
        items = (item.strip().partition(" ") for item in row["readings"].split(";") if item)
        label = Label(row["label"], tuple((lemma, parse) for lemma, _, parse in items))
        if label.kind not in KINDS or (label.kind == "word") != bool(label.readings):
            raise InputError(
                f"In {path}, {row['form']} must be a word with readings, a name or doubtful."
            )
        if labels.setdefault(row["form"], label) is not label:
            raise InputError(f"In {path}, {row['form']} is labelled twice.")
    if unlabelled := sorted(set(carved) - labels.keys()):
        raise InputError(
            f"{path} has no label for {len(unlabelled):,} of the carved forms, "
            f"such as {unlabelled[0]}."
        )
    return {key: labels[key] for key in sorted(carved)}
