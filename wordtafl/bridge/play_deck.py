"""What a round's results ask of the deck, apart so that a round starts without its code."""

from wordtafl.bridge.desk import Desk, Settings
from wordtafl.bridge.drill_deck import Parts, study_of
from wordtafl.bridge.messages import message
from wordtafl.bridge.play import Finds, regrouped, solved
from wordtafl.drill.memory import Now
from wordtafl.game import missed
from wordtafl.game.reports import FoundWord
from wordtafl.game.rounds import level_named


@message
def worth_learning(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    board: str,
    rules: Settings,
    level: str,
    found: Finds,
    hinted: list[str],
) -> list[FoundWord]:
    """The missed words to show first. Those that the learner knows, or removed, make way."""
    solution, referee = solved(desk, lang, board, rules)
    study = study_of(desk, lang, parts, now)
    groups = regrouped(found, referee)
    return missed.worth_learning(
        solution, referee, level_named(level), groups, hinted=hinted, familiar=study.familiar()
    )
