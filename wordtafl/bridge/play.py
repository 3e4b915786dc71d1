"""Messages of the Play page. A level is `core`, `common` or `all`."""

from random import Random

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.bridge import Desk, Json, Settings
from wordtafl.bridge.words import found_json, play_json
from wordtafl.game import dealing, rounds
from wordtafl.game.bonuses import deal_bonuses
from wordtafl.game.referee import Group, Referee, Solution
from wordtafl.game.solutions import normalised, usefulness
from wordtafl.game.tally import Play, tally
from wordtafl.lexicon.entries import Level

_ACCEPTED = ("scored", "extra")


def deal(
    desk: Desk,
    lang: str,
    rules: Settings,
    level: str,
    dice: Dice,
    seed: int,
    frequencies: dict[str, float] | None = None,
) -> Json:
    """A board that is not dull, and with letter frequencies the rules that give it bonus tiles."""
    referee, rng = desk.referee(lang, rules), Random(seed)
    board = dealing.deal(dice, referee, rng, rounds.level_named(level))
    bonuses = deal_bonuses(frequencies, len(dice), rng) if frequencies else {}
    return {"board": board.write(referee.language), "bonuses": bonuses}


def survey(desk: Desk, lang: str, board: str, rules: Settings, level: str) -> Json:
    """How much there is to find."""
    referee, solution = _solve(desk, lang, board, rules)
    targets = rounds.targets(solution, referee, rounds.level_named(level))
    return {"words": len(targets), "points": sum(target.points for target in targets)}


def judge(
    desk: Desk,
    lang: str,
    board: str,
    rules: Settings,
    level: str,
    earlier: list[Json],
    words: list[str],
) -> list[Json]:
    """The verdicts of a round, with those on some more words added.

    The earlier verdicts stand even if the lexicon has changed since, except that a better
    spelling takes over its group's points.
    """
    referee, ceiling = desk.referee(lang, rules), rounds.level_named(level)
    held = [at for at, verdict in enumerate(earlier) if verdict["fate"] in _ACCEPTED]
    entered = [*(earlier[at]["typed"] for at in held), *words]
    plays = tally(referee, Board.parse(board, referee.language), entered)
    verdicts = [_verdict_json(play, referee, ceiling) for play in plays]
    added = verdicts[len(held) :]
    taken = {verdict["group"] for verdict in added if verdict["fate"] in _ACCEPTED}
    outdone = {at: v for at, v in zip(held, verdicts, strict=False) if v["group"] in taken}
    return [*(outdone.get(at, verdict) for at, verdict in enumerate(earlier)), *added]


def hint(
    desk: Desk,
    lang: str,
    board: str,
    rules: Settings,
    level: str,
    found: list[Group],
    given: dict[Group, int],
) -> Json | None:
    """The next hint, given the steps that each group has had. Nothing if none is left."""
    referee, solution = _solve(desk, lang, board, rules)
    step = rounds.next_hint(solution, referee, rounds.level_named(level), found, given)
    return found_json(step.target, referee) | {"step": step.step} if step else None


def review(
    desk: Desk, lang: str, board: str, rules: Settings, level: str, found: list[Group]
) -> list[Json]:
    """Every spelling on the board with its standing, the most useful first."""
    referee, solution = _solve(desk, lang, board, rules)
    ceiling, groups = rounds.level_named(level), set(found)
    return [
        found_json(f, referee) | {"standing": rounds.standing(f.verdict, referee, ceiling, groups)}
        for f in sorted(solution.words, key=lambda f: usefulness(f.verdict, referee))
    ]


def _solve(desk: Desk, lang: str, board: str, rules: Settings) -> tuple[Referee, Solution]:
    referee = desk.referee(lang, rules)
    return referee, referee.solve(Board.parse(board, referee.language))


def _verdict_json(play: Play, referee: Referee, level: Level) -> Json:
    verdict = play_json(play, referee)
    if play.fate != "scored":
        return verdict
    verdict["normalised"] = normalised(play.verdict, referee)
    if rounds.counts(play.verdict, referee, level):
        return verdict
    return verdict | {"fate": "extra", "points": 0}
