"""A round of letters: which to show, which to ask, and what to offer beside each."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from wordtafl.drill.deck import Deck
from wordtafl.drill.letters.skills import (
    WAYS,
    LetterSkill,
    LetterWay,
    due_letters,
    is_met,
    script_of,
    skills_of,
)
from wordtafl.drill.memory import Day
from wordtafl.errors import InputError, quoted
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.language.primer import Primer

TAUGHT_AT_ONCE = 4
CHOICES = 4
MAX_LETTERS_NAMED = 200


class LetterQuestion(NamedTuple):
    letter: str
    way: LetterWay
    cue: str
    """The sound to find the glyph for. Without one, it is asked for by its letter."""
    choices: Sequence[str]

    @property
    def skill(self) -> LetterSkill:
        return LetterSkill(self.letter, self.way)


class LetterBatch(NamedTuple):
    taught: Sequence[str]
    """The letters to show before the questions."""
    questions: Sequence[LetterQuestion]


@dataclass
class LetterDealer:
    deck: Deck
    language: Language
    primer: Primer
    today: Day
    random: Random
    other_shapes: bool = False
    """Whether the learner sees the other set of shapes, in which other letters look alike."""

    def __post_init__(self) -> None:
        if not self.primer.letters:
            raise InputError(f"{self.language.name} has no letters to drill.")

    def review(self) -> list[LetterBatch]:
        """What is due."""
        return self._batches(due_letters(self.deck, self.language, self.today), "")

    def onward(self) -> list[LetterBatch]:
        """What is due or was left half asked, and then the next few letters."""
        script, due = script_of(self.language), due_letters(self.deck, self.language, self.today)
        new = self._unmet(script)
        skills = [
            skill
            for skill in skills_of(script)
            if skill in due or (skill.letter not in new and not skill.card(self.deck).reviews)
        ]
        return self._batches(skills, new[:TAUGHT_AT_ONCE])

    def practice(self, named: str) -> list[LetterBatch]:
        """Some letters both ways, due or not. They may be named by their glyphs."""
        letters = self._letters_in(named)
        new = self._unmet(letters)
        return self._batches([s for s in skills_of(letters) if s.letter not in new], new)

    def _letters_in(self, named: str) -> str:
        if len(named) > MAX_LETTERS_NAMED:
            raise InputError(f"A drill may name at most {MAX_LETTERS_NAMED} letters.")
        # One by one, since a word's fold would make a doubled letter single.
        folded = {sign: fold(sign, self.language) for sign in named if not sign.isspace()}
        for sign, letter in folded.items():
            if letter not in self.primer.letters:
                raise InputError(f"{quoted(sign)} is no letter of the {self.language.name}.")
        return "".join(dict.fromkeys(folded.values()))

    def _unmet(self, letters: str) -> str:
        return "".join(letter for letter in letters if not is_met(letter, self.deck))

    def _batches(self, old: Sequence[LetterSkill], new: str) -> list[LetterBatch]:
        batches = [LetterBatch([], self._questions(old))] if old else []
        count = -(-len(new) // TAUGHT_AT_ONCE)
        for at in range(count):  # of even sizes, so that no letter is asked for alone
            few = new[at * len(new) // count : (at + 1) * len(new) // count]
            batches.append(LetterBatch([*few], self._questions(skills_of(few))))
        return batches

    def _questions(self, skills: Sequence[LetterSkill]) -> list[LetterQuestion]:
        """All the reading comes first, so that no answer is the next question."""
        ordered: list[LetterSkill] = []
        for way in WAYS:
            some = [skill for skill in skills if skill.way == way]
            self.random.shuffle(some)
            if ordered and some and some[0].letter == ordered[-1].letter:
                some.append(some.pop(0))
            ordered += some
        beside = [*dict.fromkeys(skill.letter for skill in skills)]
        return [self._question(skill, beside) for skill in ordered]

    def _question(self, skill: LetterSkill, beside: Sequence[str]) -> LetterQuestion:
        facts = self.primer.letters[skill.letter]
        by_sound = skill.way == "write" and skill.card(self.deck).reviews and self._toss()
        alike = self.primer.look_alikes(skill.letter, other_shapes=self.other_shapes)
        met = [c for c in self.primer.letters if c in beside or is_met(c, self.deck)]
        # Among letters never seen, the only familiar one would be the answer.
        ranks = [[c for c in alike if c in met], alike, met, [*self.primer.letters]]
        if not ranks[0]:
            ranks[1] = self._mixed(alike)[: CHOICES - 2]
        barred = skill.letter + (facts.rivals if by_sound else "")
        wrong = dict.fromkeys(c for rank in ranks for c in self._mixed(rank) if c not in barred)
        choices = self._mixed([skill.letter, *[*wrong][: CHOICES - 1]])
        return LetterQuestion(*skill, self.random.choice(facts.cues) if by_sound else "", choices)

    def _toss(self) -> bool:
        return self.random.random() < 0.5

    def _mixed(self, letters: Sequence[str]) -> list[str]:
        return self.random.sample(letters, len(letters))
