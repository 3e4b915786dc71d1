"""Tools for whoever changes how Old English is read: `python -m site_builder.measuring --help`."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import exp
from pathlib import Path
from tempfile import TemporaryDirectory

from site_builder.files.progress import untracked
from site_builder.files.resources import LEXICONS, corpora_dir, load_language
from site_builder.files.schemas import read_toml
from site_builder.files.text_files import replace_text
from site_builder.lexicons.pipeline import lexicon_tables, write_files
from site_builder.lexicons.reading_rules import SYNTAX, SyntaxFile
from site_builder.lexicons.stored import StoredLexicon, load_lexicon
from site_builder.measuring.fitting import fit, lessons
from site_builder.measuring.samples import (
    TUNING,
    WITHHELD,
    checked_samples,
    example_sample,
    read_samples,
    texts_in,
    tuning_texts,
)
from site_builder.measuring.scoring import Sample, answers, scores
from site_builder.old_english.builder import assemble, collector_paused, link
from site_builder.old_english.corpus.attestation import read_documents
from wordtafl.errors import InputError
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.candidates import reader_of

TABLES = LEXICONS / "ang" / "tables"
_EXAMPLE_TIMES = 2
_ODDS = re.compile(r"(?m)^odds = .*$")


def _accuracy(corpora: Path) -> Iterator[str]:
    """measure on the withheld passages, with a lexicon that is built without their texts"""
    samples = read_samples(WITHHELD, read_documents(corpora, untracked), load_language("ang"))
    with _lexicon_without(texts_in(WITHHELD), corpora) as lexicon:
        yield from _report(samples, lexicon)


def _tuning(corpora: Path) -> Iterator[str]:
    """measure on the passages that the rules were tuned on, and list the wrong lemmas"""
    samples, lexicon = _tuning_samples(corpora), load_lexicon("ang")
    for answer in answers(samples, lexicon):
        if not answer.label.names(answer.meaning, lexicon):
            given = answer.meaning.lemma or answer.meaning.kind
            yield f"{answer.sample.name}\t{answer.word}\t{answer.label.lemma}, not {given}"
    yield from _report(samples, lexicon)


def _fit(corpora: Path) -> Iterator[str]:
    """fit the odds in syntax.toml to those passages and its own examples, and write them back"""
    path, samples = TABLES / SYNTAX, _tuning_samples(corpora)
    examples = [*map(example_sample, read_toml(path, SyntaxFile).rule)] * _EXAMPLE_TIMES
    # A lexicon that has counted these very words would teach the rules to trust counts too much.
    with _lexicon_without(tuning_texts(corpora), corpora) as lexicon:
        weights = fit([*lessons(samples + examples, lexicon)], reader_of(lexicon).syntax)
    odds = (float(f"{exp(weight):.2g}") for weight in weights)
    replace_text(path, _ODDS.sub(lambda _: f"odds = {next(odds):g}", path.read_text("utf-8")))
    yield f"The odds in {path} are fitted. Run its examples: pytest tests/reading/test_syntax.py"


@contextmanager
def _lexicon_without(texts: set[str], corpora: Path) -> Iterator[Lexicon]:
    language = load_language("ang")
    with collector_paused():
        attestation, words, excluded = link(language, corpora, TABLES, untracked, texts)
        draft = assemble(attestation, words, TABLES, excluded)
    with TemporaryDirectory() as folder:
        write_files(Path(folder), lexicon_tables(draft, language))
        yield StoredLexicon(language, Path(folder)).lexicon


def _tuning_samples(corpora: Path) -> list[Sample]:
    documents = read_documents(corpora, untracked)
    return [*checked_samples(corpora), *read_samples(TUNING, documents, load_language("ang"))]


def _report(samples: Sequence[Sample], lexicon: Lexicon) -> Iterator[str]:
    for title, verse in (("Prose", False), ("Verse", True)):
        answered = answers((sample for sample in samples if sample.verse == verse), lexicon)
        yield title
        yield from (
            f"  {measure}: {share}"
            for measure, share in scores(answered, load_lexicon("ang")).items()
        )


TOOLS = {"accuracy": _accuracy, "tuning": _tuning, "fit": _fit}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m site_builder.measuring",
        epilog="tools:\n" + "\n".join(f"  {name:10}{tool.__doc__}" for name, tool in TOOLS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("tool", choices=TOOLS, metavar="TOOL", help="one of those below")
    parser.add_argument("--corpora", type=Path, help="the folder of the corpora")
    given = parser.parse_args()
    print("\n".join(TOOLS[given.tool](corpora_dir(given.corpora))))


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
