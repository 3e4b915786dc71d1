"""Tools for whoever changes the Old English rules: `python -m site_builder.old_english --help`."""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.sweet import glossary_headwords
from site_builder.corpora.wiktionary import read_wiktionary, wiktionary_path
from site_builder.files.progress import untracked
from site_builder.files.resources import LEXICONS, corpora_dir, load_language
from site_builder.lexicons.register import write_register, write_reserved
from site_builder.lexicons.stored import load_stored
from site_builder.old_english.builder import assemble, collector_paused, link, word_forms
from site_builder.old_english.corpus.attestation import attest, read_corpus
from site_builder.old_english.dictionaries.inventory import Dictionaries
from site_builder.old_english.evaluation.accuracy import UNSEEN, Prose, accuracy_lines
from site_builder.old_english.evaluation.dotting import dots_agreement
from site_builder.old_english.evaluation.held_out import held_out
from site_builder.old_english.evaluation.pronouncing import pronunciation_agreement
from site_builder.old_english.evaluation.sample import gloss_lines, sample_lines, unattested_lines
from site_builder.old_english.evaluation.stressing import stress_agreement
from site_builder.old_english.headwords import dictionary_entries
from site_builder.old_english.linking.ids import assign_ids
from site_builder.old_english.publishing.readings import published
from site_builder.old_english.reserve import reserve_of
from wordtafl.errors import InputError

TABLES = LEXICONS / "ang" / "tables"
LABELS = LEXICONS / "ang" / "checks" / "parses.tsv"
PRONUNCIATIONS = LEXICONS / "ang" / "checks" / "pronunciations.tsv"


class Options(NamedTuple):
    corpora: Path
    seed: int
    mode: str
    misses: bool


def _accuracy(options: Options) -> Iterable[str]:
    language, corpora = load_language("ang"), options.corpora
    prose = Prose.of(read_corpus(language, corpora, TABLES, untracked), LABELS, language)
    attestation, words, excluded = link(language, corpora, TABLES, untracked, without=UNSEEN)
    unseen = assemble(attestation, words, TABLES, excluded)
    return accuracy_lines(prose, unseen, load_stored("ang"), misses=options.misses)


def _held_out(options: Options) -> Iterable[str]:
    forms = word_forms(attest(load_language("ang"), options.corpora, TABLES))
    scores = held_out(Dictionaries.read(options.corpora), TABLES, forms)
    return [f"{name}: {score}" for name, score in scores.items()]


def _dots(options: Options) -> Iterable[str]:
    return [dots_agreement(Dictionaries.read(options.corpora), TABLES)]


def _stress(options: Options) -> Iterable[str]:
    printed = glossary_headwords(options.corpora / "sweet")
    return stress_agreement(load_stored("ang"), printed, misses=options.misses)


def _ipa(options: Options) -> Iterable[str]:
    return pronunciation_agreement(load_stored("ang"), PRONUNCIATIONS, misses=options.misses)


def _sample(options: Options) -> Iterable[str]:
    return sample_lines(load_stored("ang"), options.corpora, options.seed)


def _unattested(options: Options) -> Iterable[str]:
    return unattested_lines(load_stored("ang"), options.mode, options.seed)


def _glosses(options: Options) -> Iterable[str]:
    stored = load_stored("ang")
    articles = dictionary_entries(options.corpora, stored.headwords.values())
    pages = read_wiktionary(wiktionary_path(options.corpora, "Old English"))
    return gloss_lines(stored, articles, pages, options.seed)


def _register(options: Options) -> Iterable[str]:
    _, words, _ = link(load_language("ang"), options.corpora, TABLES, untracked)
    new = assign_ids(published(words), words.register, words.reserved)
    write_register(TABLES, words.register | new)
    reserved = words.reserved | reserve_of(words)[1]
    write_reserved(TABLES, {id_: entry for id_, entry in reserved.items() if id_ not in new})
    return [f"Registered {len(new):,} new lemmas."]


TOOLS: dict[str, tuple[Callable[[Options], Iterable[str]], str]] = {
    "accuracy": (_accuracy, "measure the norms and the first parses on withheld prose"),
    "held-out": (_held_out, "measure the rules of linking on withheld forms"),
    "dots": (_dots, "measure the rules for dots on withheld headwords"),
    "stress": (_stress, "compare the stress of headwords with Sweet's glossary"),
    "ipa": (_ipa, "compare the IPA of headwords with a second, model-labelled transcription"),
    "sample": (_sample, "print 200 attested board words in context"),
    "unattested": (_unattested, "print 200 unattested board words with their readings"),
    "glosses": (_glosses, "print 200 glosses beside the dictionaries' definitions"),
    "register": (_register, "add the ids of new lemmas to ids.tsv"),
}


def main() -> None:
    """Run the tool that the command line names."""
    parser = argparse.ArgumentParser(
        prog="python -m site_builder.old_english",
        epilog="tools:\n" + "\n".join(f"  {name:12}{job}" for name, (_, job) in TOOLS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("tool", choices=TOOLS, metavar="TOOL", help="one of those below")
    parser.add_argument("--corpora", type=Path, help="the folder of the corpora")
    parser.add_argument("--seed", type=int, default=0, help="for sample, unattested and glosses")
    parser.add_argument("--mode", default="any", help="for unattested (default: any)")
    parser.add_argument("--misses", action="store_true", help="for accuracy, stress and ipa")
    given = parser.parse_args()
    tool, _ = TOOLS[given.tool]
    options = Options(corpora_dir(given.corpora), given.seed, given.mode, given.misses)
    print("\n".join(tool(options)))


if __name__ == "__main__":
    try:
        with collector_paused():
            main()
    except InputError as error:
        sys.exit(str(error))
