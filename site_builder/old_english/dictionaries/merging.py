"""Recognising one word in several entries, and keeping homonyms apart."""

import re
from collections import defaultdict
from collections.abc import Iterable

from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import (
    CONSONANT,
    NUCLEUS,
    VOWEL,
    stress_pattern,
    syllables,
    unmarked,
)
from site_builder.old_english.morphology.spelling import PatternRespeller, SpellingRules

_EMPTY_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an and as at be being by for from in is it make of on one or someone something that
        the thing to used which who with""",
    )
)
_GE = re.compile(f"ge(?![ao]){CONSONANT}*{VOWEL}.")
_AGENT = re.compile("(?<=...)(end|ere|estre)$")


def merge(
    clark_hall: list[Lexeme], wiktionary: list[Lexeme], spelling: SpellingRules
) -> list[Lexeme]:
    """One lexeme for each word. Entries join where both their spelling and their sense agree."""
    for lexeme in (*clark_hall, *wiktionary):
        # The dictionaries differ over -nes and -ness, and over the length of -lic.
        headword = re.sub("(?<=..)n[eiy]ss?$", "nes", lexeme.headword)
        lexeme.headword = re.sub("(?<=...)(?<!ge)(?<!on)līc$", "lic", headword)
    return _join_doublets(_join_pages(_join_ge_entries(clark_hall), wiktionary, spelling))


def by_key(lexemes: Iterable[Lexeme], *, variants: bool = False) -> dict[str, list[Lexeme]]:
    """Lexemes by the key of their headword, or of their other spellings."""
    index = defaultdict(list)
    for lexeme in lexemes:
        for key in dict.fromkeys(map(unmarked, lexeme.variants if variants else [lexeme.headword])):
            index[key].append(lexeme)
    return index


def _meaning(lexeme: Lexeme) -> set[str]:
    return _content_words(lexeme.definition)


def _content_words(definition: str) -> set[str]:
    words = re.findall("[a-z]{2,}", definition.lower().replace("our", "or"))
    return {word[:5] for word in words if word not in _EMPTY_WORDS}


def _overlap(one: Lexeme, other: Lexeme) -> int:
    return len(_meaning(one) & _meaning(other))


def _join_ge_entries(lexemes: list[Lexeme]) -> list[Lexeme]:
    """A word in ge- may have an article of its own, and be implied by its simplex too."""
    index = by_key(lexeme for lexeme in lexemes if not lexeme.simplex)
    kept = []
    for lexeme in lexemes:
        rivals = index.get(unmarked(lexeme.headword), []) if lexeme.simplex else []
        same = [r for r in rivals if (r.headword, r.pos) == (lexeme.headword, lexeme.pos)]
        if same and _overlap(same[0], lexeme):
            same[0].absorb(lexeme)
        else:
            kept.append(lexeme)
    return kept


def _join_pages(
    lexemes: list[Lexeme], pages: list[Lexeme], spelling: SpellingRules
) -> list[Lexeme]:
    """Join each of Wiktionary's words to Clark Hall's entry for it, if he has one."""
    headwords, variants = by_key(lexemes), by_key(lexemes, variants=True)
    patterns = {form for x in lexemes for form in (x.headword, _stressed(x.headword))}
    respeller = PatternRespeller(spelling.changes, patterns)
    adjectives = {unmarked(page.headword) for page in pages if page.pos == "adjective"}
    new = []
    for page in sorted(pages, key=lambda page: unmarked(page.headword)):
        key = unmarked(page.headword)
        if _join_homographs(page, headwords.get(key, []), has_adjective=key in adjectives):
            continue
        # Clark Hall heads many words with the i, y or e that stands for Wiktionary's ie.
        near = [key.replace("ie", vowel) for vowel in ("i", "y", "e", "eo") if "ie" in key]
        near += [unmarked(match.pattern) for match in respeller.matches(key) if match.cost < 5]
        keys = near + sorted(map(unmarked, page.listed))
        rivals = variants.get(key, []) + [x for other in keys for x in headwords.get(other, [])]
        fitting = [
            word
            for word in rivals
            if _can_respell(word, page)
            and (_overlap(word, page) or (len(key) > 6 and unmarked(word.headword) in near))
        ]
        if fitting:
            word = max(
                fitting, key=lambda word: (_in_ge(word) == _in_ge(page), _overlap(word, page))
            )
            word.pos = page.pos
            _join(word, page)
        else:
            new.append(page)
            simple = headwords.get(key[2:], []) if page.dotted.startswith("ġe") else []
            page.simplex = next(
                (x for x in simple if x.pos == page.pos and _overlap(x, page)), None
            )
    return lexemes + new


def _stressed(headword: str) -> str:
    """A headword's stress pattern. The vowel after ge- is the root's: gescafan is no gescūfan."""
    prefix = "ge" if _GE.match(headword) else ""
    return prefix + stress_pattern(headword[len(prefix) :])


def _in_ge(word: Lexeme) -> bool:
    return bool(_GE.match(word.headword))


def _join_homographs(page: Lexeme, homographs: list[Lexeme], *, has_adjective: bool) -> bool:
    """A page serves every entry with its spelling and one of its senses."""
    same_pos = [word for word in homographs if word.pos == page.pos]
    fitting = [word for word in same_pos if _overlap(word, page)]
    fitting = fitting or [word for word in same_pos if word.headword == page.headword]
    if not fitting and len(same_pos) == 1 and len(page.headword) > 5:
        fitting = same_pos
    if not fitting and not has_adjective:
        fitting = [word for word in homographs if word.unlabelled and _overlap(word, page)]
    fitting.sort(key=lambda word: (-_overlap(word, page), -word.prior))
    for word in fitting:
        word.pos, word.familiar, word.dotted = page.pos, True, page.dotted
    if fitting:
        fitting[0].absorb(page)
    return bool(fitting)


def _can_respell(word: Lexeme, page: Lexeme) -> bool:
    """Whether two headwords can be spellings of one word, rather than kindred words."""
    if word.pos != page.pos and not (word.unlabelled and page.pos in ("numeral", "adverb")):
        return False
    if page.pos == "verb" and _ending(word) != _ending(page):
        return False
    if len({agent[0] for x in (word, page) if (agent := _AGENT.search(x.headword))}) > 1:
        return False  # sāwend and sāwere are two words for a sower
    return abs(len(word.headword) - len(page.headword)) <= 1 + (len(page.headword) > 5)


def _ending(word: Lexeme) -> str:
    if word.pos == "verb":
        contracted = syllables(word.headword) == 1 or re.search("[āō]n$|ē[ao]n$", word.headword)
        return "n" if contracted else "ian" if word.headword.endswith("ian") else "an"
    return word.headword[-1] if word.headword[-1] in "aeu" else ""


def _join(lexeme: Lexeme, other: Lexeme) -> None:
    """The spelling that has the early ie, or a final double consonant, becomes the headword."""
    ours, theirs = unmarked(lexeme.headword), unmarked(other.headword)
    monophthongs = (theirs.replace("ie", vowel) for vowel in "iye")
    if theirs == ours + ours[-1] or ("ie" not in ours and ours in monophthongs):
        lexeme.headword, other.headword = other.headword, lexeme.headword
        lexeme.dotted = other.dotted
    elif len(other.listed) > 2 and NUCLEUS.findall(ours)[:1] == NUCLEUS.findall(theirs)[:1]:
        # Wiktionary inflects only the spellings that it takes for standard.
        alike = _in_ge(lexeme) == _in_ge(other) and _ending(lexeme) == _ending(other)
        same_root = ours[:4] == theirs[:4] or not ours.startswith(("be", "ge"))
        standard = ours != theirs and alike and same_root
        lexeme.also_normal += [other.headword] if standard else []
    lexeme.absorb(other)


def _join_doublets(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Two entries are one word if one lists the other's spelling, and they agree in all else."""
    index = by_key(lexemes)
    gone: set[Lexeme] = set()
    for lexeme in sorted(lexemes, key=lambda lexeme: -lexeme.prior):
        for variant in list(lexeme.variants):
            for other in index.get(unmarked(variant), []):
                fresh = other is not lexeme and gone.isdisjoint((lexeme, other))
                if fresh and variant == other.headword and _agree(lexeme, other):
                    better, worse = sorted((lexeme, other), key=lambda word: -word.prior)
                    _join(better, worse)
                    gone.add(worse)
    return [lexeme for lexeme in lexemes if lexeme not in gone]


def _agree(one: Lexeme, other: Lexeme) -> bool:
    def traits(word: Lexeme) -> tuple[str, str, str, bool]:
        return word.pos, word.kind, _ending(word), word.headword.startswith("ge")

    # Homographs share a page of Wiktionary, so that wǣg “wave” has the sense of wāg “wall” there.
    if all(word.sources[0].startswith("CH") for word in (one, other)):
        ours, theirs = (_content_words(x.definition.partition(" | ")[0]) for x in (one, other))
        if ours.isdisjoint(theirs):
            return False
    genders = not one.genders or not other.genders or one.genders[0] in other.genders
    needed = max(min(2, len(_meaning(one)), len(_meaning(other))), 1)
    return traits(one) == traits(other) and genders and _overlap(one, other) >= needed
