"""The schema of `language.toml`. The engine's `Language` and `Grammar` say what each key means."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from site_builder.files.schemas import Filled, Schema, read_toml, refusal, unknown
from wordtafl.errors import quoted
from wordtafl.game.rules import SHORT_WORDS, SPLIT_LETTERS
from wordtafl.game.settings import SETTINGS
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold, respelt, strangers
from wordtafl.language.grammar import expand, terms_of

_Faults = Iterator[tuple[str, str]]
"""Each fault's key, and what is wrong there."""

_LINK_KEYS = (
    "v lang board level time day q list side players teams cancel bonus boards clues hand-in"
)
_FLAGS = (
    "words rules json help accept beginner best corpora count csv dice jobs min-score min-words "
    "per-board plot reject runs seed team vocabulary"
)
TAKEN = frozenset((*SETTINGS, *_LINK_KEYS.split(), *_FLAGS.split()))
"""What an option's name would clash with, as a key of a link or as a flag."""


def _letter(text: str) -> str:
    if len(text) != 1:
        raise ValueError(f"{quoted(text)} should be one character")
    return text


def _name(text: str) -> str:
    """Names travel in links and flags, which are read in small letters."""
    if not (text.isascii() and text.replace("-", "").isalnum() and text == text.lower()):
        raise ValueError(f"{quoted(text)} should be small ASCII letters, digits and hyphens")
    return text


def _term(text: str) -> str:
    if not text.isalnum():
        raise ValueError(f"{quoted(text)} should be letters or digits")
    return text


_Letter = Annotated[str, AfterValidator(_letter)]
_Name = Annotated[str, AfterValidator(_name)]
_Term = Annotated[str, AfterValidator(_term)]


class _LettersSection(Schema):
    alphabet: Filled
    foldings: Mapping[_Letter, str] = {}
    strip_marks: bool = False
    keep_case: str = ""
    single_geminates: bool = False
    aliases: Mapping[Filled, Filled] = {}
    pasted: Mapping[_Letter, Filled] = {}
    joiners: str = ""
    lacunae: str = ""
    dividers: str = ""
    glyphs: Mapping[_Letter, Filled] = {}
    stand_ins: Mapping[_Letter, Filled] = {}
    board_faces: Mapping[_Letter, Filled] = {}
    twins: Mapping[_Letter, _Letter] = {}


class _ModeSection(Schema):
    name: _Name
    label: Filled
    help: Filled
    refusal: str = ""
    spans: tuple[str, ...] = ()
    outside: str = ""
    each_spelling: bool = False
    on_demand: bool = False


class _ChoiceSection(Schema):
    name: _Name
    label: Filled
    grants: list[_Name]


class _OptionSection(Schema):
    name: _Name
    label: Filled
    help: Filled
    default: str
    choices: list[_ChoiceSection]
    modes: tuple[str, ...] = ()


class _GrammarSection(Schema):
    categories: Mapping[str, dict[_Term, Filled]] = {}
    cited: tuple[Filled, ...] = ()
    marginal: tuple[str, ...] = ()
    trailing: tuple[str, ...] = ()
    precedence: tuple[Filled, ...] = ()
    precedence_for: Mapping[str, list[Filled]] = {}


class _PrimerSection(Schema):
    page: Filled
    label: Filled


class _SiteSection(Schema):
    tag: Filled
    typing: str = ""
    buttons: str = ""
    start_mode: str = ""
    class_mode: str = ""
    insular: bool = False
    letter_names: Mapping[_Letter, Filled] = {}
    references: Mapping[str, Filled] = {}
    primer: _PrimerSection | None = None
    letters_note: str = ""
    inscription_note: str = ""


class _LanguageFile(Schema):
    code: _Name
    name: Filled
    builder: Filled
    sources: list[str]
    default_mode: str
    least_faces: Mapping[str, Annotated[int, Field(ge=1)]] = {}
    letters: _LettersSection
    mode: list[_ModeSection]
    option: tuple[_OptionSection, ...] = ()
    needs: Mapping[_Name, Filled] = {}
    grammar: _GrammarSection = Field(default_factory=_GrammarSection)
    site: _SiteSection


def read_language(path: Path, sources: Collection[str]) -> dict[str, Any]:
    """The contents of a `language.toml`, with its defaults. `sources` are the manifests' names."""
    file = read_toml(path, _LanguageFile)
    data = file.model_dump(mode="json", exclude_none=True)
    faults = [
        *_project_faults(file, path.parent.name, sources),
        *_letter_faults(file, Language.from_data(data)),
        *_rule_faults(file),
        *_grammar_faults(file.grammar),
    ]
    if faults:
        raise refusal([f"{path}: {key}: {fault}" for key, fault in faults])
    return data


def _project_faults(file: _LanguageFile, folder: str, sources: Collection[str]) -> _Faults:
    if file.code != folder:
        yield "code", f"should be the name of the folder, {quoted(folder)}"
    if not _is_module(file.builder):
        yield "builder", f"there is no module {quoted(file.builder)}"
    yield from _unknown("sources", "manifest", file.sources, sources)


def _letter_faults(file: _LanguageFile, language: Language) -> _Faults:
    letters, alphabet = file.letters, file.letters.alphabet
    yield from _repeated("letters.alphabet", "letter", alphabet)
    for letter in alphabet:
        if (folded := fold(letter, language)) != letter:
            yield "letters.alphabet", f"{quoted(letter)} is folded to {quoted(folded)}"
    yield from _unknown("least_faces", "letter", file.least_faces, alphabet)
    yield from _unknown("letters.keep_case", "letter", letters.keep_case, alphabet)
    yield from _unknown("letters.glyphs", "letter", letters.glyphs, alphabet)
    for key, text in letters.foldings.items():
        yield from _unknown(f"letters.foldings.{key}", "letter", text, alphabet)
    typed = {"site.buttons": file.site.buttons}
    for table in ("aliases", "stand_ins", "board_faces", "twins"):
        typed |= {f"letters.{table}.{key}": text for key, text in getattr(letters, table).items()}
    for key, text in typed.items():
        yield from _unknown(key, "letter", strangers(fold(text, language), language), alphabet)
    for key, text in letters.pasted.items():
        odd = strangers(respelt(fold(text, language), language), language)
        yield from _unknown(f"letters.pasted.{key}", "letter", odd, alphabet)


def _rule_faults(file: _LanguageFile) -> _Faults:
    modes = [mode.name for mode in file.mode]
    yield from _repeated("mode", "name", modes)
    yield from _unknown("default_mode", "mode", [file.default_mode], modes)
    if any(mode.on_demand and mode.name == file.default_mode for mode in file.mode):
        yield "default_mode", "should not be a mode that loads on demand"
    for number, mode in enumerate(file.mode, 1):
        yield from _unknown(f"mode[{number}].spans", "mode", mode.spans, modes)
    yield from _unknown("site.start_mode", "mode", filter(None, [file.site.start_mode]), modes)
    yield from _unknown("site.class_mode", "mode", filter(None, [file.site.class_mode]), modes)
    yield from _repeated("option", "name", [option.name for option in file.option])
    for number, option in enumerate(file.option, 1):
        key, choices = f"option[{number}]", [choice.name for choice in option.choices]
        if option.name in TAKEN:
            yield f"{key}.name", f"{quoted(option.name)} already has a meaning in every language"
        yield from _repeated(f"{key}.choices", "name", choices)
        yield from _unknown(f"{key}.default", "choice", [option.default], choices)
        yield from _unknown(f"{key}.modes", "mode", option.modes, modes)
        granted = [name for choice in option.choices for name in choice.grants]
        features = (*file.needs, SHORT_WORDS, SPLIT_LETTERS)
        yield from _unknown(f"{key}.choices", "feature", granted, features)
    granted = [name for option in file.option for c in option.choices for name in c.grants]
    yield from _unknown("needs", "feature", file.needs, granted)


def _grammar_faults(grammar: _GrammarSection) -> _Faults:
    declared = [term for terms in grammar.categories.values() for term in terms]
    yield from _repeated("grammar.categories", "term", declared)
    parses = {"cited": list(grammar.cited), "precedence": expand(grammar.precedence)}
    parses |= {f"precedence_for.{id_}": expand(p) for id_, p in grammar.precedence_for.items()}
    used = {key: [t for parse in each for t in terms_of(parse)] for key, each in parses.items()}
    used |= {"marginal": list(grammar.marginal), "trailing": list(grammar.trailing)}
    for key, terms in used.items():
        yield from _unknown(f"grammar.{key}", "term", terms, declared)


def _unknown(key: str, what: str, names: Iterable[str], known: Collection[str]) -> _Faults:
    for name in dict.fromkeys(names):
        if name not in set(known):
            yield key, unknown(what, name, known)


def _repeated(key: str, what: str, names: Iterable[str]) -> _Faults:
    for name, count in Counter(names).items():
        if count > 1:
            yield key, f"the {what} {quoted(name)} is there {count} times"


def _is_module(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except (ImportError, ValueError):  # its parent is missing too
        return False
