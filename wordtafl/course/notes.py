"""A unit's notes, from the few marks of Markdown that they may use. All else in them is text."""

import re
from collections.abc import Iterator
from itertools import groupby

from wordtafl.course.records import NoteBlock, NoteSpan

_MARKED = re.compile(
    r"\*\*(?P<strong>[^*\s](?:[^*]*[^*\s])?)\*\*"
    r"|\*(?P<foreign>[^*\s](?:[^*]*[^*\s])?)\*"
    r"|\[(?P<label>[^\[\]]+)\]\((?P<link>[a-z]+\.html(?:#[\w=&%.+-]*)?)\)"
)
_ITEM, _BAR = "- ", "|"
_RULE = re.compile(r"[|:\s]*-{3}[|:\s-]*")
"""The line that Markdown wants under a table's headings."""


def read_notes(text: str) -> list[NoteBlock]:
    lines = (line.strip() for line in text.splitlines())
    runs = (list(run) for filled, run in groupby(lines, key=bool) if filled)
    return [block for run in runs for block in _blocks(run)]


def _blocks(lines: list[str]) -> Iterator[NoteBlock]:
    for is_table, run in groupby(lines, key=lambda line: line.startswith(_BAR)):
        if is_table:
            yield _table([line for line in run if not _RULE.fullmatch(line)])
            continue
        # A line without a dash goes on with the paragraph or the item above it.
        lead, *items = re.split(f"(?m)^{_ITEM}", "\n".join(run))
        if lead:
            yield NoteBlock("paragraph", [[_spans(lead)]])
        if items:
            yield NoteBlock("list", [[_spans(item)] for item in items])


def _table(lines: list[str]) -> NoteBlock:
    rows = [line.removeprefix(_BAR).removesuffix(_BAR).split(_BAR) for line in lines]
    width = max(map(len, rows), default=0)
    return NoteBlock("table", [[*map(_spans, row + [""] * (width - len(row)))] for row in rows])


def _spans(marked: str) -> list[NoteSpan]:
    text, spans, reached = " ".join(marked.split()), [], 0
    for match in _MARKED.finditer(text):
        spans.append(NoteSpan(text[reached : match.start()]))
        if match["link"]:
            spans.append(NoteSpan(match["label"], link=match["link"]))
        elif match["strong"]:
            spans.append(NoteSpan(match["strong"], "strong"))
        else:
            spans.append(NoteSpan(match["foreign"], "foreign"))
        reached = match.end()
    return [span for span in (*spans, NoteSpan(text[reached:])) if span.text]
