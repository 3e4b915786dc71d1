"""From corpora to the generated files of `lexicons/`: draft, check, rank, write, measure."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import cast

from site_builder.corpora.manifests import Acknowledgement
from site_builder.corpora.sources import Source, load_sources, verify
from site_builder.dice.graphotactics import Letters, graphotactic_dice
from site_builder.dice.kept import tuned_dice, tuned_path
from site_builder.files.progress import Track
from site_builder.files.resources import LEXICONS, language_codes, language_data, load_language
from site_builder.files.staging import folders_starting, staging
from site_builder.lexicons.coverage import measure
from site_builder.lexicons.draft import Builder, Draft, occurrences_by_lemma
from site_builder.lexicons.freshness import RECORD, Digests
from site_builder.lexicons.provenance import SHARED_GLOSSES, TracedDraft, render_rows
from site_builder.lexicons.stored import StoredLexicon, render_dice, render_letters, render_tables
from wordtafl.errors import InputError
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold, strangers
from wordtafl.lexicon.entries import Level, is_apart

CORE_LEMMAS = 500
COMMON_LEMMAS = 1500
CORE_OCCURRENCES = 3
"""The fewest that a core lemma has. A common one has one, which matters only in a small corpus."""
DICE_SETS = (16, 25)

Figures = Mapping[str, str]


def builder_of(code: str) -> Builder:
    return cast(Builder, import_module(language_data(code)["builder"]))


def sources_of(code: str) -> list[Source]:
    return load_sources(language_data(code)["sources"])


def acknowledgements(code: str) -> list[Acknowledgement]:
    """Of the sources that ask to be named wherever a language's words show."""
    return [source.acknowledge for source in sources_of(code) if source.acknowledge]


def has_corpora(code: str, corpora: Path) -> bool:
    """Whether a folder has any of a language's sources. `verify` then insists on them all."""
    return any((corpora / name).is_dir() for name in language_data(code)["sources"])


def regenerate(
    codes: Sequence[str], corpora: Path, out: Path, track: Track, *, checksums: bool = True
) -> dict[str, Figures]:
    """Generate these languages' files. None is replaced until all are made."""
    with staged(out) as scratch:
        for code in codes:
            verify(sources_of(code) if checksums else (), corpora)
        return {code: _generate(code, corpora, scratch / code, track) for code in codes}


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """A folder for the languages' folders. Their files move to `out` if all goes well."""
    _check_destination(out)
    _clear_old_staging(out)
    with staging(out) as scratch:
        yield scratch
        # The digests go last, so that an interrupted run never passes for a whole one.
        for path in sorted(scratch.glob("*/*"), key=lambda path: path.name == RECORD):
            target = out / path.relative_to(scratch)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.replace(target)


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def render_figures(figures: Figures) -> str:
    return json.dumps(figures, ensure_ascii=False, indent=1) + "\n"


def _clear_old_staging(out: Path) -> None:
    """Version 0.1 staged under this name. Someone's own copy would have a `language.toml`."""
    for parent in (out, out.resolve().parent):
        for folder in folders_starting(parent, ".lexicons-"):
            only_languages = {path.name for path in folder.glob("*")} <= {*language_codes()}
            if only_languages and not any(folder.glob("*/language.toml")):
                shutil.rmtree(folder, ignore_errors=True)


def _check_destination(out: Path) -> None:
    if not out.exists() or out.samefile(LEXICONS):
        return
    if not out.is_dir():
        raise InputError(f"The output folder {out} is a file.")
    for path in sorted(out.iterdir()):
        ours = path.name in language_codes() and (path / "figures.json").is_file()
        if not ours and not path.name.startswith("."):
            raise InputError(
                f"The output folder {out} holds other files, such as {path.name}. "
                "Choose a new or empty folder."
            )


def _generate(code: str, corpora: Path, folder: Path, track: Track) -> Figures:
    language, digests = load_language(code), Digests.of(LEXICONS / code)
    draft = builder_of(code).draft(language, corpora, LEXICONS / code / "tables", track)
    draft = replace(draft, headwords=list(draft.headwords), texts=list(draft.texts))
    for fault in _faults(draft, language):
        raise InputError(f"The {language.name} lexicon is inconsistent: {fault}.")
    letters = Letters.count(draft.running_words, language.alphabet)
    letters = replace(letters, least_faces=language_data(code).get("least_faces", {}))
    tuned = {n: tuned_dice(code, letters, n) for n in DICE_SETS}
    dice = {n: tuned[n] or graphotactic_dice(letters, n) for n in DICE_SETS}
    files = {
        **lexicon_tables(draft, language),
        **{f"dice-{n}.txt": render_dice(dice[n]) for n in DICE_SETS},
        "letters.json": render_letters(letters),
        "SOURCES.md": _credits(language, sources_of(code)),
        RECORD: digests.render(),
    }
    folder.mkdir()
    for name, text in track(files.items(), f"Writing the {language.name} lexicon"):
        write_files(folder, {name: text})
    figures = {**draft.figures, **measure(StoredLexicon(language, folder))}
    write_files(folder, {"figures.json": render_figures(figures)})
    return figures | {f"The {n} dice": _untuned(code, n) for n in DICE_SETS if not tuned[n]}


def lexicon_tables(draft: Draft, language: Language) -> dict[str, str]:
    """The files that have a lexicon's words, by name."""
    return render_tables(draft, rank_lemmas(draft), language.on_demand) | _provenance(draft)


def _untuned(code: str, number: int) -> str:
    why = "There is no tuned set yet"
    if tuned_path(code, number).is_file():
        why = "The tuned set does not match the letter frequencies and needs retuning"
    remedy = f"`wordtafl dice --lang {code} --tune --save`, then this command again"
    return f"graphotactic for now. {why}: run {remedy}."


def _provenance(draft: Draft) -> dict[str, str]:
    if not isinstance(draft, TracedDraft):
        return {}
    shared = render_rows(("id", "gloss of"), draft.shared_glosses.items())
    return {**draft.provenance, SHARED_GLOSSES: shared}


def rank_lemmas(draft: Draft) -> dict[str, tuple[int, Level]]:
    """Each lemma's running words, with its part of those of homographs, and its level."""
    counts = Counter({headword.id: 0 for headword in draft.headwords})
    for key, form in draft.forms.items():
        if form.status == "word":
            counts.update(occurrences_by_lemma(draft.analyses[key], form))
    # Where the corpus cannot tell lemmas apart, the builder's order does.
    return {
        lemma: (count, _level(rank, count))
        for rank, (lemma, count) in enumerate(counts.most_common())
    }


def _level(rank: int, occurrences: int) -> Level:
    if rank < CORE_LEMMAS and occurrences >= CORE_OCCURRENCES:
        return "core"
    return "common" if occurrences and rank < CORE_LEMMAS + COMMON_LEMMAS else "rare"


def _faults(draft: Draft, language: Language) -> Iterator[str]:
    ids = Counter(headword.id for headword in draft.headwords)
    texts = {text.id for text in draft.texts}
    yield from (f"two lemmas have the id {id_}" for id_, count in ids.items() if count > 1)
    for old, target in draft.redirects.items():
        if old in ids or target not in ids:
            yield f"the redirect from {old} does not lead from a retired id to a lemma"
    for key, form in draft.forms.items():
        readings = (analysis.reading for analysis in draft.analyses.get(key, ()))
        is_read = any(not is_apart(reading, language.on_demand) for reading in readings)
        if form.status == "word" and not is_read:
            yield f"the word {key} needs a reading, if only one with an empty lemma"
        if form.status != "word" and is_read:
            yield f"{key} has the status {form.status}, and only words have readings"
        if not form.texts.keys() <= texts:
            yield f"{key} occurs in a text that is not listed"
    for key, analyses in draft.analyses.items():
        if not key or strangers(key, language) or fold(key, language) != key:
            yield f"“{key}” is not a folded key of the alphabet"
        for reading, *_ in analyses:
            if reading.lemma and reading.lemma not in ids:
                yield f"{key} has the unknown lemma {reading.lemma}"
            if not reading.modes <= language.modes.keys():
                yield f"{key} has an unknown mode"


def _credits(language: Language, sources: Sequence[Source]) -> str:
    rows = (f"| [{s.title}]({s.url}) | {s.credit} | {s.licence} |\n" for s in sources)
    notices = (f"\n{s.notice}\n" for s in sources if s.notice)
    homes = (f"\nBased on [{a.name}]({a.url}).\n" for a in acknowledgements(language.code))
    return (
        f"# Sources of the {language.name} lexicon\n\n"
        "`wordtafl lexicons` generates the files beside this one from these sources and from\n"
        "`tables/`. The glosses and labels in `tables/` are our own, and model-labelled.\n\n"
        "| Source | By | Licence |\n|---|---|---|\n" + "".join([*rows, *notices, *homes])
    )
