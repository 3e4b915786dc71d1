"""`solve` and `lookup`."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import Annotated

import typer

from site_builder.cli.options import AsJson, board_argument, with_referee
from site_builder.cli.output import note, print_json
from site_builder.files.text_files import argument_text, input_lines
from site_builder.lexicons.facts import Facts, word_facts
from site_builder.lexicons.pipeline import acknowledgements
from site_builder.lexicons.stored import load_stored
from wordtafl.board.board import Board
from wordtafl.game.referee import Found, Referee, Solution
from wordtafl.language.definition import WORD_LIST

app = typer.Typer()
_TEXTS_SHOWN = 3


@app.command()
@with_referee
def solve(
    referee: Referee,
    board: Annotated[
        list[str],
        typer.Argument(help="The faces, row by row. [st] is one face and a dot is a blocked one."),
    ],
    as_json: AsJson = False,
) -> None:
    """List every word on a board."""
    parsed = board_argument(" ".join(board), referee.language)
    solution = referee.solve(parsed)
    if as_json:
        words = [_found_json(found) for found in solution.words]
        print_json({"score": solution.score, "groups": len(solution.scoring), "words": words})
    else:
        print("\n".join(_solution_lines(parsed, solution, referee)))


@app.command()
@with_referee
def lookup(
    referee: Referee,
    queries: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="Default: a word a line on standard input."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say whether words count, and what they mean."""
    stored = None if referee.language is WORD_LIST else load_stored(referee.language.code)
    for query in map(argument_text, queries) if queries else input_lines():
        facts = word_facts(query, referee, stored)
        if as_json:
            print_json(facts)
        else:
            print("\n".join(_fact_lines(facts, referee)))
    for source in acknowledgements(stored.language.code) if stored and not as_json else ():
        note(f"Based on {source.name}, {source.url}")


def _found_json(found: Found) -> dict[str, object]:
    verdict = found.verdict
    return {
        "word": verdict.word,
        "path": found.path,
        "points": found.points,
        "group": verdict.group,
        "lemma": (verdict.reading and verdict.reading.lemma) or None,
        "doubtful": verdict.doubtful,
        "slip": verdict.slip,
    }


def _solution_lines(board: Board, solution: Solution, referee: Referee) -> Iterator[str]:
    faces = [referee.language.show(face).ljust(max(map(len, board.faces))) for face in board.faces]
    for start in range(0, len(faces), board.side):
        yield " ".join(faces[start : start + board.side]).rstrip()

    def section(found: Found) -> tuple[bool, int]:
        return found.verdict.doubtful, 0 if found.verdict.doubtful else -len(found.verdict.key)

    for (doubtful, length), words in groupby(sorted(solution.words, key=section), section):
        yield "\nFound once, and unexplained" if doubtful else f"\n{-length} letters"
        for found in words:
            reading = found.verdict.reading
            lemma = referee.lexicon.lemma(reading.lemma) if reading else None
            meaning = ""
            if reading and lemma:
                gloss = f"‘{lemma.gloss}’" if lemma.gloss else ""
                meaning = " ".join(filter(None, (lemma.headword, gloss, *reading.parses[:1])))
            meaning += " (a slip)" if found.verdict.slip else ""
            if name := found.verdict.usual_name:
                meaning = f"most often the name {name.form}; {meaning}"
            word = referee.language.cite(found.verdict.word)
            yield f"{found.points:4}  {word:18} {meaning}".rstrip()
    yield f"\n{len(solution.scoring):,} words, {solution.score:,} points"


def _fact_lines(facts: Facts, referee: Referee) -> Iterator[str]:
    if facts["accepted"]:
        yield f"{referee.language.cite(facts['key'])} counts in {', '.join(facts['modes'])}."
    if facts["message"]:
        yield facts["message"]
    for lemma in facts["lemmas"]:
        also = f" ({lemma['also']})" if lemma["also"] else ""
        gloss = f" ‘{lemma['gloss']}’" if lemma["gloss"] else ""
        grammar = ", ".join(filter(None, (lemma["pos"], lemma["grammar"], lemma["level"])))
        guessed = "Perhaps " if lemma["guessed"] else ""
        yield f"  {guessed}{lemma['headword']}{also}{gloss}: {grammar}"
        variants = {word: f"{word} ({count})" for word, count in lemma["variants"].items()}
        slips = [variants.pop(word) for word in lemma["slips"] if word in variants]
        details = {
            "said": lemma["ipa"] and f"/{lemma['ipa']}/",
            lemma["form"]: ", ".join(lemma["parses"]),
            "principal parts": lemma["principal_parts"],
            "other spellings": ", ".join(variants.values()),
            "slips": ", ".join(slips),
        }
        yield from (f"    {name}: {value}" for name, value in details.items() if value)
    if facts.get("dialect"):
        yield f"  Spelling: {facts['dialect']}"
    if texts := facts.get("texts"):
        shown = "; ".join(islice(texts, _TEXTS_SHOWN))
        more = f" and {len(texts) - _TEXTS_SHOWN:,} more" if len(texts) > _TEXTS_SHOWN else ""
        yield f"  {sum(facts['counts'].values()):,} × in {shown}{more}"
    elif facts["modes"] and facts["lemmas"] and not facts["guesses"]:
        named = any(lemma["pos"] == "name" for lemma in facts["lemmas"])
        yield f"  Unattested{' as a word' if named else ''}: a regular form that the corpora lack."
