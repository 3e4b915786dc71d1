"""`score`."""

import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

import typer

from site_builder.cli.options import AsJson, Game, board_argument, with_game
from site_builder.cli.output import note, print_json
from site_builder.cli.vocabulary import read_file, report
from site_builder.files.text_files import read_text
from wordtafl.classroom.found_words import MAX_LIST_BYTES, read_found_words, remarks
from wordtafl.classroom.judging import Judge, open_round
from wordtafl.classroom.records import MAX_PLAYERS, PlayerName, Round, RoundTerms, Ruling
from wordtafl.classroom.results import Results, score_round
from wordtafl.classroom.spreadsheets import word_rows
from wordtafl.classroom.standings import player_standings, team_standings
from wordtafl.errors import InputError, quoted, some
from wordtafl.formats.spreadsheets import write_csv
from wordtafl.game.referee import Referee

app = typer.Typer()


def _many(flag: str, metavar: str, description: str) -> object:
    return typer.Option(flag, metavar=metavar, help=f"{description} May be repeated.")


@app.command()
@with_game
def score(
    game: Game,
    board: Annotated[str, typer.Argument(help="The faces, row by row, as one argument.")],
    lists: Annotated[
        list[Path],
        typer.Argument(metavar="LIST...", help="A file of words for each player, named for them."),
    ],
    cancel: Annotated[bool, typer.Option(help="Whether a shared word scores for nobody.")] = True,
    beginners: Annotated[
        list[str] | None, _many("--beginner", "NAME", "A player who keeps shared words.")
    ] = None,
    teams: Annotated[
        list[str] | None, _many("--team", "TEAM=NAME,NAME", "Players who pool their words.")
    ] = None,
    vocabulary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="This week's words, which earn a bonus.")
    ] = None,
    bonus: Annotated[int, typer.Option(metavar="N", help="The points of that bonus.")] = 1,
    accept: Annotated[list[str] | None, _many("--accept", "WORD", "Let a word count.")] = None,
    reject: Annotated[list[str] | None, _many("--reject", "WORD", "Strike a word out.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row a word.")] = False,
    as_json: AsJson = False,
) -> None:
    """Score players' lists against each other. A word that two found scores for neither."""
    if as_csv and as_json:
        raise InputError("Give either --csv or --json.")
    files = _files_by_name(lists)
    team_of = _read_teams(teams or [], files)
    terms = RoundTerms(
        cancel=cancel,
        beginners=[_player(name, files) for name in beginners or ()],
        teams=list(dict.fromkeys(team_of.values())),
        bonus=bonus,
    )
    referee = game.referee()
    listed = _read_vocabulary(vocabulary, referee) if vocabulary else {}
    faces = board_argument(board, referee.language)
    round_ = open_round(referee, faces, game.settings, terms, listed)
    judge = Judge(referee, round_)
    for name, path in files.items():
        judge.enter(name, _read_words(path, referee), team_of.get(name, ""))
    _rule("accept", accept or [], judge)
    _rule("reject", reject or [], judge)

    if as_csv:
        sys.stdout.buffer.write(write_csv(word_rows([round_])).encode(errors="replace"))
    elif as_json:
        print_json(_results_json(score_round(round_), round_))
    else:
        print("\n".join(_result_lines(score_round(round_), referee)))


def _files_by_name(lists: list[Path]) -> dict[PlayerName, Path]:
    if len(lists) > MAX_PLAYERS:
        raise InputError(f"A round has at most {MAX_PLAYERS} players, not {len(lists):,}.")
    files: dict[str, Path] = {}
    for path in lists:
        if rival := files.get(path.stem.casefold()):
            raise InputError(
                f"{rival} and {path} would both be the player {quoted(rival.stem)}. "
                "Give each player one file, under a name of their own."
            )
        files[path.stem.casefold()] = path
    return {path.stem: path for path in lists}


def _player(given: str, names: Collection[PlayerName]) -> PlayerName:
    alike = (name for name in names if name.casefold() == given.strip().casefold())
    if name := next(alike, None):
        return name
    raise InputError(f"No list is named {quoted(given)}. A player's name is the file's stem.")


def _read_teams(teams: list[str], names: Collection[PlayerName]) -> dict[PlayerName, PlayerName]:
    team_of: dict[PlayerName, PlayerName] = {}
    for text in teams:
        team, _, members = (part.strip() for part in text.partition("="))
        if not team or not members:
            raise InputError(f"A team is written like red=ada,bede, unlike {quoted(text)}.")
        for member in (_player(name, names) for name in members.split(",") if name.strip()):
            if team_of.setdefault(member, team) != team:
                raise InputError(f"{quoted(member)} is in two teams.")
    return team_of


def _read_words(path: Path, referee: Referee) -> list[str]:
    text = read_text(path, "list", MAX_LIST_BYTES)
    words = read_found_words(text, f"The list {path}", referee.language.dividers)
    if skipped := remarks(text):
        note(f"{path}, not used. Headings and comments: {some(map(quoted, skipped))}.")
    if not words:
        note(f"{path} has no words.")
    return words


def _read_vocabulary(path: Path, referee: Referee) -> dict[str, str]:
    if not referee.lexicon.lemmas:
        raise InputError("--vocabulary needs a lexicon with lemmas, so give --lang.")
    read = read_file(path, referee.lexicon)
    report(path, read)
    if not read.known:
        raise InputError(f"The vocabulary {path} has no {referee.language.name} words.")
    return {entry.lemma.id: entry.gloss for entry in read.known}


def _rule(ruling: Ruling, words: list[str], judge: Judge) -> None:
    sheets, rulings = judge.round["sheets"], judge.round["decisions"]["rulings"]
    read_as = {
        t: w for sheet in sheets for t, w in zip(sheet["typed"], sheet["words"], strict=True)
    }
    for given in words:
        word = read_as.get(given) or judge.referee.look_up(given).word
        if word not in judge.round["findings"]:
            note(f"Nobody entered {quoted(given)}, so there is nothing to {ruling}.")
        elif rulings.setdefault(word, ruling) != ruling:
            raise InputError(f"{quoted(given)} is both accepted and rejected.")


def _results_json(results: Results, round_: Round) -> dict[str, object]:
    players = [
        player._asdict()
        | {
            "words": [
                w._asdict() | {"group": round_["findings"][w.word]["group"]} for w in player.words
            ]
        }
        for player in results.players
    ]
    return {
        "players": players,
        "teams": [{"name": team.name, "score": team.total} for team in team_standings([results])],
        "finders": {group: [s.name for s in sides] for group, sides in results.finders.items()},
    }


def _result_lines(results: Results, referee: Referee) -> Iterator[str]:
    for player in results.players:
        yield f"{player.name} ({player.team})" if player.team else player.name
        for _, word, status, points, _, message in player.words:
            yield f"{points:4}  {referee.language.cite(word):18} {status:13} {message}".rstrip()
        yield ""
    for title, table in (
        ("Teams", team_standings([results])),
        ("Players", player_standings([results])),
    ):
        if table:
            yield title
            yield from (f"{row.rank:4}  {row.name:18} {row.total:5}" for row in table)
