"""How often a guess is the builder's lemma, how often a name or Latin gets one, and how fast.

The words are those of one prose text that no norm has, or whose lemma no other spelling shows.
Their own occurrences are taken from their lemmas, as if the corpora lacked them.
"""

import random
import time
from collections import Counter

from site_builder.lexicons.stored import StoredLexicon, load_stored
from wordtafl.guessing.guesser import Guesser
from wordtafl.lexicon.entries import Entry
from wordtafl.lexicon.lexicon import Lexicon

WORDS = 2000
OTHERS = 500
CHEAP = 2


def rare_keys(stored: StoredLexicon) -> list[tuple[Entry, int]]:
    """Those of one text, each with its occurrences, in a seeded order."""
    forms = ((key, stored.form(key)) for key in stored.lexicon.keys)
    found = [
        (entry, form.counts.total())
        for key, form in forms
        if form and len(form.texts) == 1 and "aspr" not in form.counts
        if (entry := stored.lexicon.entry(key))
    ]
    random.Random(0).shuffle(found)
    return found


def is_hard(entry: Entry, occurrences: int, lexicon: Lexicon) -> bool:
    lemma = lexicon.lemma(entry.readings[0].lemma) if entry.readings else None
    if not lemma or lemma.pos not in ("noun", "verb", "adjective"):
        return False
    return "ws" not in entry.readings[0].modes or lemma.occurrences <= occurrences


def without(words: list[tuple[Entry, int]], stored: StoredLexicon) -> Lexicon:
    lost = Counter(entry.readings[0].lemma for entry, count in words for _ in range(count))
    lemmas = [
        lemma._replace(occurrences=max(lemma.occurrences - lost[lemma.id], 0))
        for lemma in stored.lexicon.lemmas.values()
    ]
    lexicon = Lexicon(stored.language, [], lambda _: Entry(""), lemmas=lemmas)
    lexicon.annex = stored.annex
    return lexicon


def main() -> None:
    stored = load_stored("ang")
    rare = rare_keys(stored)
    words = [pair for pair in rare if is_hard(*pair, stored.lexicon)][:WORDS]
    guesser, tally = Guesser(without(words, stored)), Counter[str]()
    stored.annex("guessing")
    start = time.process_time()
    for entry, _ in words:
        reading, guesses = entry.readings[0], guesser.guesses(entry.key)
        lemmas = [guess.lemma for guess in guesses]
        tally["some guess"] += bool(guesses)
        tally["the lemma among them"] += reading.lemma in lemmas
        tally["the lemma first"] += lemmas[:1] == [reading.lemma]
    ms = 1000 * (time.process_time() - start) / len(words)
    shares = ", ".join(f"{name} {count / len(words):.1%}" for name, count in tally.items())
    print(f"{len(words):,} words: {shares}; {ms:.1f} ms each")
    for status in ("name", "foreign"):
        keys = [entry.key for entry, _ in rare if entry.status == status][:OTHERS]
        costs = [guess.cost for key in keys for guess in guesser.guesses(key)[:1]]
        cheap = sum(cost <= CHEAP for cost in costs) / len(keys)
        print(f"{len(keys)} {status}: some guess {len(costs) / len(keys):.1%}, cheap {cheap:.1%}")


if __name__ == "__main__":
    main()
