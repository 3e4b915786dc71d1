"""What the pages know of a language."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from site_builder.courses.built_in import first_unit
from site_builder.files.resources import language_data, load_language, start_rules
from site_builder.lexicons.pipeline import acknowledgements
from site_builder.lexicons.primer_file import load_primer
from wordtafl.game.settings import MODE, Offer
from wordtafl.language.definition import Language, Option


class OwnOption(TypedDict):
    """A rule that only this language has."""

    name: str
    label: str
    help: str
    default: str
    is_switch: bool
    modes: Sequence[str]
    """The only modes in which it applies. Empty for all."""
    offers: Sequence[Offer]


class PrimerLink(TypedDict):
    page: str
    label: str


class OtherShapes(TypedDict):
    """A second way to draw a script, such as the short-twig runes."""

    label: str
    glyphs: Mapping[str, str]
    """For each glyph that differs, its other shape."""


class Credit(TypedDict):
    name: str
    url: str


class LanguageTables(TypedDict):
    code: str
    name: str
    tag: str
    """For the `lang` attribute."""
    alphabet: str
    foldings: Mapping[str, str]
    strip_marks: bool
    keep_case: str
    single_geminates: bool
    board_faces: Mapping[str, str]
    aliases: Mapping[str, str]
    pasted: Mapping[str, str]
    dividers: str
    joiners: str
    lacunae: str
    glyphs: Mapping[str, str]
    other_shapes: OtherShapes | None
    insular: bool
    """Whether its dice can be lettered in the insular script."""
    primer: PrimerLink | None
    """A page that teaches its letters."""
    letters_note: str
    """What inscriptions have beyond the alphabet."""
    inscription_note: str
    """How far to trust an inscription as it is set."""
    buttons: str
    typing: str
    letter_names: Mapping[str, str]
    references: Mapping[str, str]
    """By host, the names of the sites that its lemmas link to."""
    credits: Sequence[Credit]
    """The sources to name wherever its words show."""
    terms: Mapping[str, str]
    """The full name of each term of a parse."""
    default_mode: str
    start_rules: Mapping[str, str]
    """Those of a new visitor, and of the board of the day."""
    class_mode: str
    """The mode that a class starts in, where that is not the default."""
    mode_label: str
    """What the forms call the choice of a mode."""
    modes: Sequence[Offer]
    on_demand: Sequence[str]
    """The modes whose own forms load only when they are used."""
    options: Sequence[OwnOption]
    first_unit: str
    """The id of the unit that its course begins with, if it has a course."""


def language_tables(code: str) -> LanguageTables:
    language, site = load_language(code), language_data(code)["site"]
    has_norms = any(m.refusal for m in language.modes.values())
    return LanguageTables(
        code=language.code,
        name=language.name,
        tag=site["tag"],
        alphabet=language.alphabet,
        foldings=language.foldings,
        strip_marks=language.strip_marks,
        keep_case=language.keep_case,
        single_geminates=language.single_geminates,
        board_faces=language.board_faces,
        aliases=language.aliases,
        pasted=language.pasted,
        dividers=language.dividers,
        joiners=language.joiners,
        lacunae=language.lacunae,
        glyphs=language.glyphs,
        other_shapes=_other_shapes(language),
        insular=site["insular"],
        primer=site.get("primer"),
        letters_note=site["letters_note"],
        inscription_note=site["inscription_note"],
        buttons=site["buttons"],
        typing=site["typing"],
        letter_names=site["letter_names"],
        references=site["references"],
        credits=[Credit(name=a.name, url=a.url) for a in acknowledgements(code)],
        terms=language.grammar.names,
        default_mode=language.default_mode,
        start_rules=start_rules(code),
        class_mode=site["class_mode"] or start_rules(code).get(MODE.name, ""),
        mode_label="Dialect" if has_norms else "What counts",
        modes=[Offer(mode.name, mode.label, mode.help) for mode in language.modes.values()],
        on_demand=[*language.on_demand],
        options=[_own_option(option) for option in language.options.values()],
        first_unit=first_unit(code),
    )


def _other_shapes(language: Language) -> OtherShapes | None:
    primer = load_primer(language.code)
    glyphs = {language.glyphs[c]: f.other.glyph for c, f in primer.letters.items() if f.other}
    return OtherShapes(label=primer.other_shapes, glyphs=glyphs) if glyphs else None


def _own_option(option: Option) -> OwnOption:
    return OwnOption(
        name=option.name,
        label=option.label,
        help=option.help,
        default=option.default,
        is_switch=option.is_switch,
        modes=option.modes,
        offers=[Offer(choice.name, choice.label) for choice in option.choices.values()],
    )
