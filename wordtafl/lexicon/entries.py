"""What a lexicon knows about a spelling and about a lemma."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from wordtafl.language.lengths import Lengths

Status = Literal["word", "name", "foreign"]
Level = Literal["core", "common", "rare"]
SHORTEST_WORD = 3
MAX_WORD_LETTERS = 100
LEVELS: tuple[Level, ...] = ("core", "common", "rare")
FEWEST_USES = 2
"""A word with fewer in the corpora is rare, even in a lexicon too small to have that level."""


class Reading(NamedTuple):
    """One way to understand a spelling: a lemma, and the parses that share that form."""

    lemma: str
    """The lemma's permanent id. Empty where the spelling is unexplained."""
    parses: tuple[str, ...]
    """In the order in which they are shown."""
    modes: frozenset[str]
    """The modes that accept the spelling in this reading."""
    needs: frozenset[str] = frozenset()
    """Features that the language's options must grant, such as `yr-loose`."""
    dialect: str = ""
    """What sets the spelling apart from the norm, to follow “is”: `Anglian or poetic`."""
    normal: bool = False
    """Whether this is a normalised spelling, the kind that an inflection table shows."""
    group: str = ""
    """The scoring group, from `Grammar.group`. A builder leaves it to the stored lexicon.

    Without one, as in a plain word list, a spelling scores by itself.
    """
    leads: frozenset[str] = frozenset()
    """The modes in which this spelling leads its group: the one that is taught and offered."""
    slip: bool = False
    """Whether it is a writer's mistake: accepted and marked, but never counted as missed."""


def is_apart(reading: Reading, on_demand: Iterable[str]) -> bool:
    """Whether only modes that load on demand accept a reading."""
    return bool(reading.modes) and reading.modes.issubset(on_demand)


class Name(NamedTuple):
    """A person, people or place that a spelling can stand for."""

    form: str
    """As an edition prints it: `Tōla`."""
    gloss: str = ""
    first: bool = False
    """Whether the spelling is this name more often than it is any word."""


class Entry(NamedTuple):
    """A key of the lexicon. Names and foreign words are kept so that a refusal can say why."""

    key: str
    status: Status = "word"
    readings: tuple[Reading, ...] = ()
    """Likeliest first. A word has at least one."""
    doubtful: bool = False
    """Whether it occurs once and has no lemma: accepted, but never counted as missed."""
    twins: tuple[str, ...] = ()
    """The attested spellings with twin letters (þ and ð) apart, unless that is just the key."""
    names: tuple[Name, ...] = ()
    """Likeliest first. A word may be a name too."""
    lengths: tuple[Lengths, ...] = ()
    """Those of each reading, where they tell it from another or from a name."""


class Lemma(NamedTuple):
    """A dictionary word."""

    id: str
    headword: str
    pos: str
    gloss: str = ""
    level: Level = "rare"
    occurrences: int = 0
    """Its running words in the corpora, with its estimated share of those of homographs."""

    @property
    def is_rare(self) -> bool:
        return self.level == "rare" or self.occurrences < FEWEST_USES


class PrintedForm(NamedTuple):
    """An inflected form as cards print it, and a key that spells it: `bæzt` is carved `bast`."""

    form: str
    key: str
    lemma: str
