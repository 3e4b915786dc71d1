"""A dictionary word while the lexicon is being built."""

from dataclasses import dataclass, field

OPEN_CLASSES = ("noun", "verb", "adjective")

Paradigm = dict[str, str]
"""From each parse, in paradigm order, to its forms with spaces between.

A form is normal in both early and late West Saxon unless it starts with one of the signs below.
"""

EARLY = "<"
LATE = ">"
BY_FORM = "~"
"""Recognised where a scribe wrote it, but no part of either norm."""
ANGLIAN = "^"
"""A by-form that belongs to Anglian or to verse."""
IF_LISTED = "?"
"""Normal for the words that a dictionary gives it for, else a by-form."""
BORROWED = "*"
"""Another lemma's form, which grammars print in this paradigm. Only the card's table has it."""
SIGNS = EARLY + LATE + BY_FORM + ANGLIAN + IF_LISTED + BORROWED


@dataclass(eq=False)
class Lexeme:
    """A word and what the dictionaries say about it. Spellings are undotted, with length marks."""

    headword: str
    pos: str
    sources: list[str]
    """The entries that it was made from, such as `CH gōd 2`. Ids are registered against these."""
    kind: str = ""
    """Its declension or conjugation: `a`, `weak`, `strong 3`. Empty until it is classified."""
    genders: str = ""
    """Of `m`, `f` and `n`, the usual one first."""
    plural_only: bool = False
    prefix: str = ""
    """All that precedes the element that inflects."""
    given: Paradigm = field(default_factory=dict)
    """The irregular forms of that element."""
    variants: list[str] = field(default_factory=list)
    """Other spellings of the headword."""
    also_normal: list[str] = field(default_factory=list)
    """Those of them that are as standard as the headword."""
    listed: set[str] = field(default_factory=set)
    """Forms that a dictionary gives, with or without a parse."""
    parsed: list[tuple[str, str]] = field(default_factory=list)
    """The parses and forms that a dictionary gives together."""
    prior: float = 0.0
    """How many occurrences to expect, from the dictionaries alone."""
    familiar: bool = False
    """Whether Wiktionary has it, or Clark Hall cites it from Alfred or Ælfric."""
    in_prose: bool = False
    """Whether Clark Hall cites it from any West Saxon prose."""
    doubted: bool = False
    """Whether Clark Hall conjectures the word, or queries it or all its meanings."""
    gloss_only: bool = False
    """Whether Clark Hall knows it only from glossaries and interlinear glosses."""
    poetic: bool = False
    """Whether Clark Hall knows it only from verse."""
    proper: bool = False
    """Whether the dictionary capitalises it."""
    unlabelled: bool = False
    """Whether it is taken for an adjective only because its entry names no part of speech."""
    dotted: str = ""
    """The headword with ċ and ġ."""
    definition: str = ""
    """The dictionaries' words, which serve to match entries and never reach the lexicon."""
    simplex: "Lexeme | None" = None
    """For a word in ge-, the word without it, where one definition serves both."""
    id: str = ""

    @property
    def base(self) -> str:
        """The element that inflects."""
        return self.headword[len(self.prefix) :]

    def absorb(self, other: "Lexeme") -> None:
        """Take over another entry for the same word."""
        self.sources += other.sources
        spellings = dict.fromkeys([*self.variants, other.headword, *other.variants])
        self.variants = [spelling for spelling in spellings if spelling != self.headword]
        self.listed |= other.listed
        self.parsed += other.parsed
        self.prior += other.prior
        self.familiar |= other.familiar
        self.in_prose |= other.in_prose
        if other.sources[0].startswith("CH"):
            self.poetic &= other.poetic
            self.doubted &= other.doubted
            self.gloss_only &= other.gloss_only
        self.genders = self.genders or other.genders
        self.dotted = self.dotted or other.dotted
        self.definition = " | ".join(filter(None, (self.definition, other.definition)))


def first_form(forms: str) -> str:
    """The chief form of a cell."""
    return forms.partition(" ")[0].lstrip(SIGNS)


def suffixed(stems: str, endings: str) -> str:
    """Each stem with each ending. A form keeps the sign of its stem, else of its ending."""
    forms = []
    for stem in stems.split():
        for ending in endings.split() or [""]:
            bare = ending.lstrip(SIGNS)
            sign = ending[: len(ending) - len(bare)]
            if sign in (BY_FORM, ANGLIAN):
                forms.append(sign + stem.lstrip(SIGNS) + bare)
            else:
                forms.append((stem if stem[0] in SIGNS else sign + stem) + bare)
    return " ".join(forms)


def signed(sign: str, forms: str) -> str:
    """Forms with one sign in place of their own."""
    return " ".join(sign + form.lstrip(SIGNS) for form in forms.split())


def under(sign: str, forms: str) -> str:
    """The same, but a by-form stays one, and an early form does not turn into a late one."""
    kept = (form for form in forms.split() if (sign, form[0]) != (LATE, EARLY))
    by_form = BY_FORM + ANGLIAN + IF_LISTED
    return " ".join(f if f[0] in by_form or not sign else signed(sign, f) for f in kept)


def joined(paradigm: Paradigm, other: Paradigm, sign: str) -> Paradigm:
    """A paradigm with the further forms of another, under a sign."""
    cells = {}
    for cell, forms in paradigm.items():
        normal = {f.lstrip(LATE) for f in forms.split()}
        more = [f for f in other.get(cell, "").split() if f.lstrip(LATE) not in normal]
        cells[cell] = f"{forms} {under(sign, ' '.join(more))}".rstrip()
    return cells
