"""Scoring a round's lists against each other, from its stored findings and rulings alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from wordtafl.classroom.records import Fault, Key, LemmaId, Name, Round, Sheet
from wordtafl.game.referee import Group

WordStatus = Literal["scored", "cancelled", "duplicate"] | Fault

RIVALS_NAMED = 8
"""A cancelled word names so many of its other finders. `Results.finders` has them all."""


class Side(NamedTuple):
    """Those whose words are pooled: a team, or a player who has none."""

    name: Name
    is_team: bool


class Outcome(NamedTuple):
    typed: str
    word: Key
    status: WordStatus
    points: int = 0
    by: tuple[Name, ...] = ()
    """The sides that cancelled it, or the team-mate who has it already."""
    message: str = ""


class PlayerResult(NamedTuple):
    name: Name
    team: Name
    score: int
    words: list[Outcome]


class Results(NamedTuple):
    players: list[PlayerResult]
    finders: dict[Group, list[Side]]


class _Claim(NamedTuple):
    """The entry that stands for a group on one side."""

    merit: tuple[bool, int]
    sheet: Sheet
    place: int


def score_round(round_: Round) -> Results:
    table = _Table(round_, _claims(round_))
    return Results([table.result(sheet) for sheet in round_["sheets"]], table.finders())


def side_of(sheet: Sheet) -> Side:
    return Side(sheet["team"] or sheet["name"], bool(sheet["team"]))


def counts(word: Key, round_: Round) -> bool:
    """Whether a spelling is good: by the instructor's ruling if there is one, else the rules."""
    ruling = round_["decisions"]["rulings"].get(word)
    return ruling == "accept" if ruling else not round_["findings"][word]["fault"]


def worth(word: Key, round_: Round) -> int:
    finding = round_["findings"][word]
    listed = finding["lemma"] in round_["vocabulary"]
    return finding["worth"] + (round_["terms"]["bonus"] if listed else 0)


def gloss_of(lemma: LemmaId, lexicon_gloss: str, round_: Round) -> str:
    """The instructor's correction, else the gloss on this week's list, else the lexicon's."""
    own = round_["decisions"]["glosses"].get(lemma) or round_["vocabulary"].get(lemma)
    return own or lexicon_gloss


def _claims(round_: Round) -> dict[Group, dict[Side, _Claim]]:
    """A group scores once for a side: for a beginner, else its best spelling, else the first."""
    claims: dict[Group, dict[Side, _Claim]] = defaultdict(dict)
    good = {word: worth(word, round_) for word in round_["findings"] if counts(word, round_)}
    for sheet, spared in zip(round_["sheets"], _spared(round_), strict=True):
        side = side_of(sheet)
        for place, word in enumerate(sheet["words"]):
            if word in good:
                held, merit = claims[round_["findings"][word]["group"]], (spared, good[word])
                if side not in held or merit > held[side].merit:
                    held[side] = _Claim(merit, sheet, place)
    return claims


def _spared(round_: Round) -> list[bool]:
    terms = round_["terms"]
    beginners = {name.casefold() for name in terms["beginners"]}
    return [not terms["cancel"] or s["name"].casefold() in beginners for s in round_["sheets"]]


@dataclass(frozen=True)
class _Table:
    round: Round
    claims: dict[Group, dict[Side, _Claim]]

    def finders(self) -> dict[Group, list[Side]]:
        return {group: list(held) for group, held in self.claims.items()}

    def result(self, sheet: Sheet) -> PlayerResult:
        words = list(self._outcomes(sheet))
        return PlayerResult(sheet["name"], sheet["team"], sum(w.points for w in words), words)

    def _outcomes(self, sheet: Sheet) -> Iterator[Outcome]:
        side = side_of(sheet)
        for place, (typed, word) in enumerate(zip(sheet["typed"], sheet["words"], strict=True)):
            finding = self.round["findings"][word]
            if not counts(word, self.round):
                message = finding["message"] or "The instructor rejected it."
                yield Outcome(typed, word, finding["fault"] or "not-a-word", message=message)
                continue
            held = self.claims[finding["group"]]
            (spared, points), holder, holder_place = held[side]
            if holder is not sheet:
                mate = holder["name"]
                yield Outcome(typed, word, "duplicate", 0, (mate,), f"{mate} has it for the team.")
            elif holder_place != place:
                message = _repeated(word, sheet["words"][holder_place])
                yield Outcome(typed, word, "duplicate", message=message)
            elif spared or len(held) == 1:
                yield Outcome(typed, word, "scored", points)
            else:
                rivals = tuple(islice((s.name for s in held if s != side), RIVALS_NAMED))
                message = f"Also found by {_in_words(rivals, len(held) - 1)}."
                yield Outcome(typed, word, "cancelled", 0, rivals, message)


def _repeated(word: Key, other: Key) -> str:
    return "Entered twice." if word == other else f"A spelling of {other}, and the two score once."


def _in_words(names: Sequence[Name], total: int) -> str:
    *most, last = [*names, f"{total - len(names)} more"] if total > len(names) else names
    return f"{', '.join(most)} and {last}" if most else last
