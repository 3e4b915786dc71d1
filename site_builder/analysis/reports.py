"""A survey as JSON, as CSV and as a table to read."""

import csv
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Any, Literal

from site_builder.analysis.survey import BoardRow, Histogram, Survey
from wordtafl.language.definition import Language

OutputFormat = Literal["table", "json", "csv"]

_BARS = 20
_BAR_WIDTH = 40
_COMMONEST_SHOWN = 20
_BEST_SHOWN = 5


def print_survey(survey: Survey, form: OutputFormat, language: Language) -> None:
    if form == "json":
        print(json.dumps(summary(survey), ensure_ascii=False))
    elif form == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(_csv_rows(survey))
    else:
        print("\n".join(_table(survey, language)))


def print_rows(rows: Sequence[BoardRow], form: OutputFormat, *, first: bool) -> None:
    """A line for each board. Only CSV has a header."""
    if form == "json":
        sys.stdout.writelines(json.dumps(row._asdict(), ensure_ascii=False) + "\n" for row in rows)
    elif rows:
        sheet = csv.writer(
            sys.stdout, delimiter="," if form == "csv" else "\t", lineterminator="\n"
        )
        sheet.writerows([BoardRow._fields, *rows] if first and form == "csv" else rows)


def summary(survey: Survey) -> dict[str, Any]:
    """Everything that the survey found, as plain data."""
    words, points = survey.words_by_length, survey.points_by_length
    commonest = survey.appearances.commonest()
    return {
        "boards": survey.boards,
        **_spread("words", survey.words),
        **_spread("score", survey.scores),
        "empty_boards": survey.words[0],
        "dull_boards": survey.dull,
        "distinct_words": len(commonest),
        "lengths": [
            {
                "letters": letters,
                "mean_words": words[letters] / survey.boards,
                "share_of_words": words[letters] / words.total(),
                "share_of_points": points[letters] / points.total(),
            }
            for letters in sorted(words)
        ],
        "best_boards": [row._asdict() for row in survey.highest_scoring],
        "wordiest_boards": [row._asdict() for row in survey.most_words],
        "words_histogram": dict(sorted(survey.words.items())),
        "score_histogram": dict(sorted(survey.scores.items())),
        "word_counts": commonest,
    }


def _csv_rows(survey: Survey) -> Iterator[tuple[object, object, object]]:
    """The summary in long form, a value a row."""
    yield "measure", "of", "value"
    for name, value in summary(survey).items():
        if isinstance(value, Mapping):
            yield from ((name, *item) for item in value.items())
        elif isinstance(value, list):
            for (_, subject), *cells in (record.items() for record in value):
                yield from ((f"{name}.{column}", subject, cell) for column, cell in cells)
        else:
            yield name, "", value


def _table(survey: Survey, language: Language) -> Iterator[str]:
    facts, boards = summary(survey), survey.boards
    yield f"Boards          {boards:,}"
    yield f"Empty boards    {survey.words[0]:,} ({survey.words[0] / boards:.2%})"
    yield f"Dull boards     {survey.dull:,} ({survey.dull / boards:.2%})"
    yield f"Distinct words  {facts['distinct_words']:,}"
    yield f"\n{'':8}{'Mean':>9}{'SD':>9}{'Least':>9}{'Median':>9}{'Most':>9}"
    for name, histogram in (("Words", survey.words), ("Points", survey.scores)):
        marks = "".join(f" {histogram.percentile(percent):8,}" for percent in (0, 50, 100))
        yield f"{name:8} {histogram.mean():8,.1f} {histogram.deviation():8,.1f}{marks}"
    yield "\nLetters  Per board  Of words  Of points"
    for length in facts["lengths"]:
        yield "{:7}  {:9.4f}  {:8.2%}  {:9.2%}".format(*length.values())
    yield from _bars("Words on a board", survey.words)
    yield from _bars("Points on a board", survey.scores)
    for title, best in (("Most points", survey.highest_scoring), ("Most words", survey.most_words)):
        yield f"\n{title}"
        yield from (
            f"  {r.board}  {r.words:,} words, {r.score:,} points" for r in best[:_BEST_SHOWN]
        )
    yield "\nCommonest words, by share of boards"
    for word, appearances in islice(facts["word_counts"].items(), _COMMONEST_SHOWN):
        yield f"{appearances / boards:8.2%}  {language.cite(word)}"


def binned(histogram: Histogram, bars: int = _BARS) -> tuple[int, list[int]]:
    """A round width, and the boards in bins of it, with the top hundredth or less in the last."""
    top = histogram.percentile(99)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if width * bars > top)
    return width, histogram.bins(width, min(max(histogram), top + width) // width + 1)


def _spread(name: str, histogram: Histogram) -> dict[str, float]:
    return {
        f"mean_{name}": histogram.mean(),
        f"sd_{name}": histogram.deviation(),
        f"min_{name}": min(histogram),
        f"median_{name}": histogram.percentile(50),
        f"max_{name}": max(histogram),
    }


def _bars(title: str, histogram: Histogram) -> Iterator[str]:
    yield f"\n{title}"
    width, bins = binned(histogram)
    for index, boards in enumerate(bins):
        last = max(histogram) if index == len(bins) - 1 else (index + 1) * width - 1
        span = f"{index * width:,}–{last:,}" if last > index * width else f"{last:,}"
        bar = "█" * round(_BAR_WIDTH * boards / max(bins))
        yield f"{span:>13} {boards / histogram.total():7.2%} {bar}".rstrip()
