"""Glossing against the length of the text, and in the browser against the engine's cold start.

The texts are Ælfric's homilies, with some words respelt so that the lexicon lacks many.
Targets: time and memory a word no greater at 200,000 words than at 20,000; in the browser, 1,000
words in no more than the time from opening the page to `solver-ready`.
"""

import gc
import re
import tracemalloc
from random import Random
from statistics import median
from time import process_time

from benchmarks.in_browser import built_site, chromium
from site_builder.corpora.aelfric import read_aelfric
from site_builder.files.resources import LEXICONS, corpora_dir, load_language
from site_builder.lexicons.stored import StoredLexicon
from tools.browsing import serving
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.glossing import gloss
from wordtafl.reading.notebook import OwnText

SIZES = (20_000, 200_000)
PASTED = 1_000
RUNS = 5
PASTING_MS = 2000
_BLANK = OwnText("", "", verse=False)._asdict()
_RESPELLINGS = {"y": "ie", "i": "y", "an": "on", "eo": "io", "ea": "a", "æ": "e", "um": "on"}
_COLD_START_THEN_GLOSS = """async ([blank, body, pause]) => {
    const frame = document.querySelector("script[src$='/frame.js']").src;
    const { ask, prepare } = await import(new URL("engine.js", frame));
    await prepare("ang");
    const started = performance.now();
    await new Promise((resolve) => setTimeout(resolve, pause));
    const asked = performance.now();
    await ask("notebook.analyse", { lang: "ang", text: { ...blank, body }, tell_verse: true });
    return [started, performance.now() - asked];
}"""


def prose(size: int, seed: int) -> str:
    """Sentences drawn at random, to this many words."""
    rng, words = Random(seed), list[str]()
    sentences = [p.tokens for d in read_aelfric(corpora_dir() / "aelfric") for p in d.passages]
    while len(words) < size:
        words += (_respelt(t.text, rng) + t.after for t in rng.choice(sentences))
    return " ".join(words[:size])


def _respelt(word: str, rng: Random) -> str:
    if len(word) < 5 or rng.random() > 0.25:
        return word
    return re.sub("|".join(_RESPELLINGS), lambda found: _RESPELLINGS[found[0]], word)


def cost(text: str) -> tuple[float, int]:
    """The seconds, and the most bytes in use."""
    lexicon = _unused_lexicon()
    start = process_time()
    gloss(text, lexicon)
    seconds = process_time() - start
    lexicon = _unused_lexicon()
    tracemalloc.start()
    gloss(text, lexicon)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def _unused_lexicon() -> Lexicon:
    """With its files loaded, but nothing kept of the words of another text."""
    lexicon = StoredLexicon(load_language("ang"), LEXICONS / "ang").lexicon
    gloss("hwæt wulfscipas", lexicon)
    gc.collect()
    return lexicon


def main() -> None:
    costs = [cost(prose(size, seed=size)) for size in SIZES]
    for size, (seconds, peak) in zip(SIZES, costs, strict=True):
        print(f"{size:8,} words  {seconds:5.1f} s  {peak / 1e6:4.0f} MB")
    time, memory = (larger / smaller for smaller, larger in zip(*costs, strict=True))
    print(
        f"{SIZES[1] // SIZES[0]} times the words take {time:.1f} times the time"
        f" and {memory:.1f} times the memory"
    )

    with built_site() as site, serving(site) as url:
        runs = []
        for seed in range(RUNS):
            with chromium() as browser, browser.new_page() as page:
                page.goto(f"{url}index.html")
                runs.append(
                    page.evaluate(_COLD_START_THEN_GLOSS, [_BLANK, prose(PASTED, seed), PASTING_MS])
                )
    start, glossing = map(median, zip(*runs, strict=True))
    print(f"cold start {start:.0f} ms, {PASTED:,} words {glossing:.0f} ms: {glossing / start:.2f}")


if __name__ == "__main__":
    main()
