"""A spelling as a word that no dictionary has, made of words that one does.

Any string can be cut somewhere, so parts must be too long and too plainly spelt to fit by chance.
"""

from collections.abc import Iterable, Iterator, Sequence

from wordtafl.guessing.analyses import Analyser, Reconstruction
from wordtafl.guessing.guesses import NEW_MARK, Part, is_coined
from wordtafl.guessing.respelling import ODDS_PER_COST
from wordtafl.guessing.tables import SUFFIX_MARK, Compound, PrefixRow, Suffix, Tables
from wordtafl.guessing.words import DictionaryWord, gloss_of
from wordtafl.language.folding import undotted

SHORTEST_PART = 3
SURE_PART = 4
"""A shorter element costs more: three letters may be an ending, and begin many unrelated words."""
LONG_PART = 6
"""From this many letters, a part may be spelt more oddly."""
PART_COST = 2
LONG_PART_COST = 4
FRUITFULNESS = 0.4
"""A common word makes more new ones, but only as this power of its occurrences."""
EACH_ELEMENT = 0.7
"""A compound's two elements count for less than their product, since both may fit by chance."""
NEW_WORD = 0.05
"""The occurrences to expect of a word made at no cost from parts that occur once."""
DEAREST_COINAGE = 5
"""Beyond this cost, most long names would pass for compounds."""
COMMON_COINAGE = 2.0
"""About the most that such a word weighs before its cost."""
SAME_WORD = 8
"""From this many letters, a dictionary word that is nearly spelt as a new one is that one."""
SAME_WORD_COST = 3
_LONGEST_ENDING = 6
"""What inflection and spelling may add to a suffix."""


class Coiner:
    def __init__(self, tables: Tables, analyser: Analyser, cited: Iterable[str]) -> None:
        """`cited` are the parses of headwords."""
        self._cited = frozenset(cited)
        self._analyser, self._tags = analyser, tables["id_tags"]
        self._letters = analyser.words.letters
        prefixes = (PrefixRow(*rule) for rule in tables["prefixes"])
        self._prefixes = [(prefix, self._letters.key(prefix.form)) for prefix in prefixes]
        self._suffixes = [Suffix(*rule) for rule in tables["suffixes"]]
        self._longest_suffix = (
            max((len(s.stem) for s in self._suffixes), default=0) + _LONGEST_ENDING
        )
        self._compounds = [Compound(*rule) for rule in tables["compounds"]]

    def analyses(self, key: str, most: int) -> list[Reconstruction]:
        """All that cost no more than `most`."""
        most = min(most, DEAREST_COINAGE)
        found = *self._prefixed(key, most), *self._suffixed(key, most), *self._joined(key, most)
        return [analysis for analysis in found if analysis.cost <= most]

    def _parts(self, letters: str, most: int) -> list[Reconstruction]:
        """The words that part of a key can be."""
        if len(letters) < SHORTEST_PART:
            return []
        limit = LONG_PART_COST if len(letters) >= LONG_PART else PART_COST
        if len(letters) >= SURE_PART:
            return self._analyser.analyses(letters, min(most, limit))
        found = self._analyser.analyses(letters, min(most - 1, 1))
        return [analysis._replace(cost=analysis.cost + 1) for analysis in found]

    def _prefixed(self, key: str, most: int, *, again: bool = True) -> Iterator[Reconstruction]:
        for prefix, letters in self._prefixes:
            spare = most - prefix.cost
            if key.startswith(letters) and spare >= 0:
                rest = key[len(letters) :]
                inner = self._parts(rest, spare)
                if again and not inner:
                    inner = [
                        *self._prefixed(rest, spare, again=False),
                        *self._suffixed(rest, spare),
                    ]
                for last in inner:
                    if last.word.pos in prefix.to and not last.form.startswith(prefix.form):
                        yield from self._with(prefix, last)
            elif prefix.optional and again and len(key) >= SURE_PART:
                for whole in self._parts(letters + key, spare - 1):
                    if whole.form.startswith(prefix.form) and whole.word.pos in prefix.to:
                        yield from self._without(prefix, whole)

    def _with(self, prefix: PrefixRow, last: Reconstruction) -> Iterator[Reconstruction]:
        word, part = last.word, Part("", prefix.shown + "-", prefix.gloss)
        parts = part, *(word.parts if is_coined(word.id) else [word.part])
        base, form = word.headword, prefix.form + last.form
        last = last._replace(form=form, cost=last.cost + prefix.cost)
        if not prefix.cells:
            yield self._made(prefix.shown + base, parts, last, word.occurrences)
        for cell, bare in prefix.cells.items():
            within = [p.removeprefix(cell).strip() for p in last.cell.parses if p.startswith(cell)]
            parses = tuple(p for parse in within for p in ([parse] if parse else bare))
            forms = self._analyser.forms.paradigm(last.row) if parses else ()
            for stem in [f.lower() for f, place in forms if cell in place.parses][:1]:
                made = last._replace(
                    word=word._replace(pos=prefix.makes), cell=last.cell._replace(parses=parses)
                )
                yield self._made(prefix.shown + _like(stem, base), parts, made, word.occurrences)

    def _without(self, prefix: PrefixRow, whole: Reconstruction) -> Iterator[Reconstruction]:
        word = whole.word
        if word.headword.startswith(prefix.shown):
            bare = whole._replace(
                form=whole.form.removeprefix(prefix.form), cost=whole.cost + prefix.cost + 1
            )
            headword = word.headword.removeprefix(prefix.shown)
            yield self._made(headword, (word.part,), bare, word.occurrences)

    def _suffixed(self, key: str, most: int) -> Iterator[Reconstruction]:
        for cut in range(max(SHORTEST_PART, len(key) - self._longest_suffix), len(key) - 1):
            for end in self._analyser.analyses(SUFFIX_MARK + key[cut:], min(most - 1, PART_COST)):
                for suffix in (s for s in self._suffixes if s.stem == end.word.headword):
                    yield from self._before(suffix, key[:cut], end, most - suffix.cost - end.cost)

    def _before(
        self, suffix: Suffix, letters: str, end: Reconstruction, most: int
    ) -> Iterator[Reconstruction]:
        for first, stem in self._firsts(letters, suffix.replaces, suffix.to, suffix.cells, most):
            parts = first.word.part, Part("", "-" + suffix.shown, suffix.gloss)
            made = _after(first, stem, end._replace(form=end.form[1:]), suffix.cost)
            headword = _like(stem.lower(), first.word.headword) + suffix.shown
            yield self._made(headword, parts, made, first.word.occurrences)

    def _joined(self, key: str, most: int) -> Iterator[Reconstruction]:
        spare = most - min((rule.cost for rule in self._compounds), default=most + 1)
        for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1) if spare >= 0 else ():
            for rule in self._compounds:
                spare = most - rule.cost
                firsts = self._firsts(key[:cut], rule.drops, rule.first, rule.cells, spare)
                for first, stem in sorted(firsts, key=lambda pair: -pair[0].weight)[:2]:
                    for last in self._parts(key[cut:], spare - first.cost):
                        if last.word.pos in rule.last:
                            yield self._compound(first, stem, last, rule.cost)

    def _compound(
        self, first: Reconstruction, stem: str, last: Reconstruction, cost: int
    ) -> Reconstruction:
        headword = _like(stem.lower(), first.word.headword) + last.word.headword.lower()
        parts = first.word.part, last.word.part
        occurrences = (first.word.occurrences * last.word.occurrences) ** EACH_ELEMENT
        return self._made(headword, parts, _after(first, stem, last, cost), occurrences)

    def _firsts(
        self,
        letters: str,
        lost: Sequence[str],
        kinds: Sequence[str],
        cells: Sequence[str],
        most: int,
    ) -> Iterator[tuple[Reconstruction, str]]:
        """What may stand first, each with its normal form less any ending that it has `lost`."""
        for ending in lost:
            for first in self._parts(letters + ending, min(most, PART_COST)):
                fits = any(parse in cells for parse in first.cell.parses or ("",))
                if fits and first.word.pos in kinds and first.form.lower().endswith(ending):
                    short = bool(ending) and len(letters) < SURE_PART <= len(letters + ending)
                    form = self._usual(first, ending)
                    stem = form[: len(form) - len(ending)]
                    yield first._replace(cost=first.cost + short), stem

    def _usual(self, first: Reconstruction, ending: str) -> str:
        """A by-form of the headword gives way to the headword itself."""
        headword = undotted(first.word.headword.lower())
        is_cited = any(parse in self._cited for parse in first.cell.parses)
        return headword if is_cited and headword.endswith(ending) else first.form

    def _made(
        self, headword: str, parts: tuple[Part, ...], last: Reconstruction, occurrences: float
    ) -> Reconstruction:
        """It inflects as its last part does. A dictionary may have it, spelt otherwise."""
        pos, letters = last.word.pos, undotted(headword.lower())
        most = SAME_WORD_COST if len(letters) >= SAME_WORD else 0
        for listed in self._analyser.analyses(self._letters.key(letters), most):
            is_cited = not self._cited.isdisjoint(listed.cell.parses or self._cited)
            if listed.word.pos == pos and is_cited and (most or listed.form.lower() == letters):
                # Its parts vouch for the likeness, which therefore counts as half as odd.
                expected = listed.word.occurrences / ODDS_PER_COST ** (listed.cost / 2)
                return last._replace(word=listed.word._replace(occurrences=expected))
        lemma_id = f"{self._letters.for_id(letters)}-{self._tags[pos]}{NEW_MARK}"
        expected = NEW_WORD * occurrences**FRUITFULNESS
        word = DictionaryWord(
            lemma_id, headword, pos, gloss_of(parts), last.word.genders, expected, parts
        )
        return last._replace(word=word)


def _after(first: Reconstruction, stem: str, last: Reconstruction, cost: int) -> Reconstruction:
    return last._replace(
        form=stem + last.form, cost=first.cost + cost + last.cost, rules=first.rules + last.rules
    )


def _like(form: str, headword: str) -> str:
    """A form with the dots of its headword, as far as they agree."""
    for at, (ours, theirs) in enumerate(zip(form, undotted(headword.lower()), strict=False)):
        if ours != theirs:
            return headword[:at].lower() + form[at:]
    return headword[: len(form)].lower() + form[len(headword) :]
