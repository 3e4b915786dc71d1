"""A tournament's file: versioned JSON, checked in full before any of it is used."""

from functools import cache
from typing import Any, Literal, cast, get_args, get_origin, get_type_hints, is_typeddict

from wordtafl.classroom.records import MAX_PLAYERS, MAX_ROUNDS, Round, Tournament
from wordtafl.errors import InputError, quoted
from wordtafl.formats.versions import check_version, damaged, read_object

FORMAT, VERSION = "wordtafl-class", 1
MAX_FILE_BYTES = 100_000_000
_LARGEST_NUMBER = 10**30  # above any score: Fibonacci points for 100 letters have 21 digits

_fields = cache(get_type_hints)


class _DamageError(Exception):
    """Its arguments are the keys that lead to the fault."""


def read_tournament(text: str, subject: str) -> Tournament:
    """`subject` starts a refusal: `The file a.json`."""
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{subject} is larger than {MAX_FILE_BYTES // 1_000_000} MB.")
    data = read_object(text, subject) if FORMAT in text else {}
    if data.get("format") != FORMAT:
        raise InputError(f"{subject} is not a Wordtafl tournament.")
    check_version(data.get("version"), VERSION, subject)
    if isinstance(data.get("rounds"), list) and len(data["rounds"]) > MAX_ROUNDS:
        raise InputError(f"{subject} has more than {MAX_ROUNDS} rounds.")
    try:
        _check(data, Tournament)
    except _DamageError as damage:
        where = quoted("/".join(map(str, damage.args)), 80)
        raise damaged(subject, f"{where} is missing or wrong") from None
    tournament = cast(Tournament, data)
    for number, round_ in enumerate(tournament["rounds"], 1):
        _check_round(round_, number, subject)
    return tournament


def _check_round(round_: Round, number: int, subject: str) -> None:
    if len(round_["sheets"]) > MAX_PLAYERS:
        raise damaged(subject, f"round {number} has more than {MAX_PLAYERS} players")
    for sheet in round_["sheets"]:
        judged = round_["findings"].keys() >= set(sheet["words"])
        if not judged or len(sheet["words"]) != len(sheet["typed"]):
            raise damaged(subject, f"round {number} lacks verdicts for {quoted(sheet['name'])}")


def _check(value: Any, kind: Any) -> None:
    """Hold JSON against the annotations in `records`, so that the format is stated once."""
    if kind in (str, int, bool):
        if type(value) is not kind or (kind is int and not 0 <= value < _LARGEST_NUMBER):
            raise _DamageError
        return
    origin, parts = get_origin(kind), get_args(kind)
    members: list[tuple[object, object, object]] = []
    if is_typeddict(kind) and isinstance(value, dict):
        members = [(name, value.get(name), part) for name, part in _fields(kind).items()]
    elif origin is dict and isinstance(value, dict):
        members = [(name, member, parts[1]) for name, member in value.items()]
    elif origin is list and isinstance(value, list):
        if parts[0] is not str or not set(map(type, value)) <= {str}:  # most of a file is words
            members = [(index, member, parts[0]) for index, member in enumerate(value)]
    elif origin is not Literal or value not in parts:
        raise _DamageError
    for key, member, part in members:
        try:
            _check(member, part)
        except _DamageError as damage:
            raise _DamageError(key, *damage.args) from None
