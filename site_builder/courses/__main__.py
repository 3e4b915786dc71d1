"""For whoever corrects or adds a lesson: `python -m site_builder.courses --help`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from site_builder.courses.built_in import course_path
from site_builder.courses.checking import faults_of
from site_builder.courses.course_file import read_course
from site_builder.courses.coverage import covered, prose_of
from site_builder.files.resources import corpora_dir, language_codes
from site_builder.lexicons.pipeline import has_corpora
from wordtafl.errors import InputError


def check(code: str, _corpora: Path) -> None:
    """List every form outside the norm, wrong parse and word not yet taught."""
    if faults := faults_of(course_path(code)):
        raise InputError("\n".join(faults))
    units = read_course(course_path(code)).units
    words, sentences = sum(len(u.words) for u in units), sum(len(u.sentences) for u in units)
    print(f"{len(units)} units, {words} words and {sentences} sentences, with no fault.")


def coverage(code: str, corpora: Path) -> None:
    """Measure the share of each corpus's prose that the words taught cover."""
    if not has_corpora(code, corpora):
        raise InputError(f"There are no corpora in {corpora}: run `wordtafl fetch`.")
    course = read_course(course_path(code))
    for corpus, editions in prose_of(code, corpora).items():
        taught, total = covered(course, editions)
        print(f"{corpus}\t{taught / total:.1%}\t{taught:,} of {total:,}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m site_builder.courses")
    commands = parser.add_subparsers(required=True)
    for run in (check, coverage):
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("--lang", required=True, choices=language_codes())
        command.add_argument("--corpora", type=Path, metavar="DIR")
    chosen = parser.parse_args(arguments)
    try:
        chosen.run(chosen.lang, corpora_dir(chosen.corpora))
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
