"""Messages about a class's rounds. The page keeps the tournament, and sends what each needs."""

from base64 import b64decode
from random import Random

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.bridge import Desk, Json, Settings
from wordtafl.classroom import collecting, highlights, judging, spreadsheets
from wordtafl.classroom.boards import Lesson, deal_for_class, lessons
from wordtafl.classroom.found_words import read_found_words
from wordtafl.classroom.records import MAX_ROUNDS, Decisions, Round, Terms, Tournament, tidy_name
from wordtafl.classroom.results import Results, counts, gloss_of, score_round, worth
from wordtafl.classroom.standings import player_standings, team_standings
from wordtafl.classroom.tournament_files import read_tournament
from wordtafl.errors import InputError
from wordtafl.formats.typed_files import decode


def check_rules(desk: Desk, lang: str, rules: Settings) -> None:
    desk.referee(lang, rules)


def deal(
    desk: Desk,
    lang: str,
    rules: Settings,
    terms: Terms,
    vocabulary: dict[str, str],
    dice: Dice,
    seed: int,
    played: list[list[str]],
    board: str = "",
) -> Round:
    """A new round, on `board` if one is given. `played` has the listed lemmas of each so far."""
    if len(played) >= MAX_ROUNDS:
        raise InputError(f"A tournament has at most {MAX_ROUNDS} rounds. Save it and start anew.")
    referee = desk.referee(lang, rules)
    if board.strip():
        chosen = Board.parse(board, referee.language)
    else:
        met = {lemma for lemmas in played for lemma in lemmas}
        listed = judging.current_ids(vocabulary, referee)
        chosen = deal_for_class(dice, referee, Random(seed), listed, met)
    terms["teams"] = [tidy_name(team) for team in terms["teams"]]
    return judging.open_round(referee, chosen, rules, terms, vocabulary)


def collect(
    desk: Desk,
    lang: str,
    round: Round,
    kept: Decisions,
    text: str,
    boards: list[list[str]],
    names: dict[str, str],
) -> Json:
    judge = judging.Judge(desk.referee(lang, round["rules"]), round, kept)
    receipts = collecting.collect(text, judge, collecting.History(boards, names))
    return {"round": round, "receipts": [receipt._asdict() for receipt in receipts]}


def write_sheet(
    desk: Desk,
    lang: str,
    round: Round,
    kept: Decisions,
    place: int | None,
    name: str,
    team: str,
    text: str | None,
) -> Round:
    """Without `text`, the list at `place` keeps its words."""
    judge = judging.Judge(desk.referee(lang, round["rules"]), round, kept)
    unchanged = text is None and place is not None and round["sheets"][place]["typed"]
    typed = unchanged or read_found_words(text or "", "The list")
    collecting.write_sheet(judge, place, name, team, typed)
    return round


def results(desk: Desk, round: Round) -> Json:
    """Each player's words with their fates, and each spelling with everyone who entered it."""
    scored = score_round(round)
    return _standings_json([scored]) | {
        "sheets": {p.name: [word._asdict() for word in p.words] for p in scored.players},
        "words": _entered_json(round, scored),
    }


def reveal(desk: Desk, lang: str, round: Round, kept: Decisions) -> Json:
    referee, scored = desk.referee(lang, round["rules"]), score_round(round)
    rejected = {word for word, ruling in kept["rulings"].items() if ruling == "reject"}
    glosses = round["vocabulary"] | kept["glosses"] | round["decisions"]["glosses"]
    best = highlights.best_words(round, scored)
    return _standings_json([scored]) | {
        "best": [_finding_json(word, round) | {"players": names} for word, names in best.items()],
        "missed": [
            _lesson_json(lesson, glosses)
            for lesson in highlights.missed_words(round, referee, rejected)
        ],
    }


def standings(desk: Desk, rounds: list[Round]) -> Json:
    return _standings_json([score_round(round_) for round_ in rounds])


def spreadsheet(desk: Desk, rounds: list[Round], words: bool, separator: str) -> str:
    rows = spreadsheets.word_rows(rounds) if words else spreadsheets.standings_rows(rounds)
    return spreadsheets.write_csv(rows, separator)


def open_file(desk: Desk, data: str, subject: str) -> Tournament:
    """`data` is the file in Base64."""
    return read_tournament(decode(b64decode(data), subject), subject)


def worksheets(
    desk: Desk,
    lang: str,
    rules: Settings,
    vocabulary: dict[str, str],
    kept: Decisions,
    dice: Dice,
    seed: int,
    boards: list[str],
) -> list[Json]:
    """The lessons and all the words of each board. An empty one is dealt."""
    referee, rng = desk.referee(lang, rules), Random(seed)
    listed = judging.current_ids(vocabulary, referee)
    rejected = {word for word, ruling in kept["rulings"].items() if ruling == "reject"}
    met: set[str] = set()

    def worksheet(text: str) -> Json:
        given = text and Board.parse(text, referee.language)
        board = given or deal_for_class(dice, referee, rng, listed, met)
        taught = [
            x for x in lessons(board, referee, listed) if x.found.verdict.word not in rejected
        ]
        met.update(lesson.lemma.id for lesson in taught)
        sure = [f.verdict.word for f in referee.solve(board).words if not f.verdict.doubtful]
        return {
            "board": board.write(referee.language),
            "faces": board.faces,
            "lessons": [_lesson_json(lesson, listed | kept["glosses"]) for lesson in taught],
            "words": [word for word in sure if word not in rejected],
        }

    return [worksheet(text) for text in boards]


def _standings_json(rounds: list[Results]) -> Json:
    return {
        "players": [row._asdict() for row in player_standings(rounds)],
        "teams": [row._asdict() for row in team_standings(rounds)],
    }


def _entered_json(round_: Round, scored: Results) -> list[Json]:
    entered: dict[str, dict[str, None]] = {}
    scoring = set()
    for player in scored.players:
        for outcome in player.words:
            entered.setdefault(outcome.word, {})[player.name] = None
            scoring.add((outcome.word, outcome.status))

    def status(word: str) -> str:
        fates = (fate for fate in ("scored", "cancelled", "duplicate") if (word, fate) in scoring)
        return next(fates, round_["findings"][word]["fault"] or "not-a-word")

    return [
        _finding_json(word, round_) | {"players": list(entered[word]), "status": status(word)}
        for word in sorted(entered, key=lambda word: (-len(entered[word]), word))
    ]


def _finding_json(word: str, round_: Round) -> Json:
    finding = round_["findings"][word]
    return {
        **finding,
        "word": word,
        "counts": counts(word, round_),
        "worth": worth(word, round_),
        "gloss": gloss_of(finding["lemma"], finding["gloss"], round_),
        "listed": finding["lemma"] in round_["vocabulary"],
        "ruling": round_["decisions"]["rulings"].get(word),
    }


def _lesson_json(lesson: Lesson, glosses: dict[str, str]) -> Json:
    found, lemma = lesson.found, lesson.lemma
    return {
        "word": found.verdict.word,
        "path": found.path,
        "lemma": lemma.id,
        "headword": lemma.headword,
        "pos": lemma.pos,
        "gloss": glosses.get(lemma.id) or lemma.gloss,
        "parses": lesson.reading.parses,
        "listed": lesson.listed,
    }
