"""Results as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence

from wordtafl.classroom.records import Round
from wordtafl.classroom.results import gloss_of, score_round
from wordtafl.classroom.standings import player_standings, team_standings
from wordtafl.formats.spreadsheets import SheetRow


def standings_rows(rounds: Sequence[Round]) -> Iterator[SheetRow]:
    """A row for each player, then one for each team, with a column for each round."""
    results = [score_round(round_) for round_ in rounds]
    yield "Kind", "Rank", "Name", "Team", *(f"Round {n + 1}" for n in range(len(rounds))), "Total"
    for kind, table in (("player", player_standings(results)), ("team", team_standings(results))):
        yield from ((kind, row.rank, row.name, row.team, *row.scores, row.total) for row in table)


def word_rows(rounds: Sequence[Round]) -> Iterator[SheetRow]:
    """A row for each word that anyone entered."""
    yield (
        *("Round", "Language", "Board", "Name", "Team", "Typed", "Word", "Status", "Points"),
        *("Lemma", "Gloss", "Ruling", "Note"),
    )
    for number, round_ in enumerate(rounds, 1):
        for player in score_round(round_).players:
            who = number, round_["lang"], round_["board"], player.name, player.team
            for typed, word, status, points, _, message in player.words:
                finding = round_["findings"][word]
                meaning = finding["headword"], gloss_of(finding["lemma"], finding["gloss"], round_)
                ruling = round_["decisions"]["rulings"].get(word)
                yield *who, typed, word, status, points, *meaning, ruling, message
