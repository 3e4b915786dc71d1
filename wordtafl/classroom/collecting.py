"""Taking in codes and paper lists, with a receipt for each that says what became of it."""

from collections.abc import Mapping, Sequence
from itertools import count, islice
from typing import Literal, NamedTuple

from wordtafl.classroom.codes import VERSION, CodeSighting, HandIn, Sealed, find_codes
from wordtafl.classroom.judging import Judge
from wordtafl.classroom.records import MAX_NAME, MAX_PLAYERS, Name, Round, Sheet, tidy_name
from wordtafl.errors import InputError, quoted
from wordtafl.formats.versions import cut_short, damaged_or_newer

MAX_CODES_AT_ONCE = 10 * MAX_PLAYERS
_CONTEXT = 60

ReceiptKind = Literal["taken", "renamed", "repeated", "other-board", "damaged", "refused"]


class Receipt(NamedTuple):
    kind: ReceiptKind
    message: str
    round: int | None = None
    """For a code that belongs to another round of the tournament, that round's index."""


class History(NamedTuple):
    """What the rest of the tournament tells about a code."""

    boards: Sequence[Sequence[str]] = ()
    """The language and board of every round."""
    names: Mapping[str, Name] = {}
    """What each sender was called before, perhaps by the instructor's correction."""


def collect(text: str, judge: Judge, history: History) -> list[Receipt]:
    """Enter every sound, new code in a text that is for the judge's round."""
    sightings = list(islice(find_codes(text), MAX_CODES_AT_ONCE + 1))
    if len(sightings) > MAX_CODES_AT_ONCE:
        raise InputError(f"Paste at most {MAX_CODES_AT_ONCE:,} codes at a time.")
    return [
        _take(sighting.code, judge, history) if sighting.code else _unreadable(sighting, text)
        for sighting in sightings
    ]


def write_sheet(
    judge: Judge, place: int | None, name: str, team: Name, typed: list[str] | None
) -> None:
    """Add a list that the instructor typed, or correct the one at `place`.

    Without `typed`, that list keeps its words.
    """
    sheets, name = judge.round["sheets"], tidy_name(name)
    if any(_same(s["name"], name) for at, s in enumerate(sheets) if at != place):
        raise InputError(
            f"{quoted(name)} has handed in already. Edit that list, or add an initial."
        )
    if place is None:
        return judge.enter(name, typed or [], team)
    if typed is not None and typed != sheets[place]["typed"]:
        judge.write(sheets[place], typed)
    sheets[place]["name"], sheets[place]["team"] = name, team
    return None


def _take(code: Sealed, judge: Judge, history: History) -> Receipt:
    round_ = judge.round
    try:
        who = tidy_name(history.names.get(code.heading.sender, code.heading.name))
        if not code.is_for(round_["lang"], round_["board"]):
            return _misplaced(code, who, history)
        hand_in = code.open(round_["board"])
        if earlier := _sent_before(hand_in, round_["sheets"]):
            return _repeated(hand_in, earlier)
        name, teams = _free_name(who, round_), round_["terms"]["teams"]
        team = teams[hand_in.team - 1] if 0 < hand_in.team <= len(teams) else ""
        judge.enter(name, hand_in.words, team, hand_in.sender)
    except InputError as error:
        return Receipt("refused", f"The code from {quoted(code.heading.name)} is left out. {error}")
    message = f"{name} handed in {len(hand_in.words)} word{'s' * (len(hand_in.words) != 1)}."
    if name != who:
        return Receipt("renamed", f"{message} Another player is called {who}.")
    return Receipt("taken", message)


def _sent_before(hand_in: HandIn, sheets: Sequence[Sheet]) -> Sheet | None:
    """By the same sender, or from the same device with only the name changed."""
    sender = hand_in.sender
    device = sender[: sender.index(":") + 1]
    own = (sheet for sheet in sheets if sheet["sender"].startswith(device))
    return next((s for s in own if s["sender"] == sender or s["typed"] == hand_in.words), None)


def _repeated(hand_in: HandIn, earlier: Sheet) -> Receipt:
    name = earlier["name"]
    if earlier["typed"] == hand_in.words:
        return Receipt("repeated", f"The code from {name} is repeated, and counts once.")
    return Receipt(
        "repeated",
        f"{name} has handed in before, with other words. The first list stands unless you "
        "remove it and add this code again.",
    )


def _misplaced(code: Sealed, who: Name, history: History) -> Receipt:
    for index, (lang, board) in reversed(list(enumerate(history.boards))):
        if code.is_for(lang, board):
            message = f"The code from {who} is for another board, that of round {index + 1}."
            return Receipt("other-board", message, index)
    return Receipt("other-board", f"The code from {who} is for another board, so it is left out.")


def _unreadable(sighting: CodeSighting, text: str) -> Receipt:
    """The text before a code is often its sender's name, so the receipt quotes it."""
    before = text[max(0, sighting.start - _CONTEXT) : sighting.start].strip().splitlines()
    line = text.count("\n", 0, sighting.start) + 1
    after = f", after {quoted(before[-1], _CONTEXT)}," if before else ""
    where = f"The code on line {line}{after}" if before or line > 1 else "This code"
    refusal = damaged_or_newer if sighting.version > VERSION else cut_short
    return Receipt("damaged", str(refusal(where)))


def _free_name(name: Name, round_: Round) -> Name:
    taken = {sheet["name"].casefold() for sheet in round_["sheets"]}
    numbered = (f"{name[: MAX_NAME - 6]} ({number})" for number in count(2))
    return (
        next(n for n in numbered if n.casefold() not in taken) if name.casefold() in taken else name
    )


def _same(name: Name, other: Name) -> bool:
    return name.casefold() == other.casefold()
