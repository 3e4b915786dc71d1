"""What the pages know of a language's sounds."""

from typing import TypedDict

from site_builder.files.schemas import unknown
from site_builder.lexicons.pronouncing import ipa_of, sounds_table
from site_builder.lexicons.stored import StoredLexicon
from site_builder.site import Files
from site_builder.site.shards import data_file
from site_builder.sounds.table import SOUNDS, SoundRow
from wordtafl.errors import InputError


class SoundExample(TypedDict):
    id: str
    headword: str
    gloss: str
    ipa: str


class Sound(TypedDict):
    ipa: str
    spelt: str
    where: str
    keyword: str
    """The letters that have the sound stand between asterisks."""
    runes: str
    example: SoundExample


class SoundGroup(TypedDict):
    title: str
    syllabic: bool
    note: str
    sounds: list[Sound]


class SoundGuide(TypedDict):
    """In its texts, a spelling stands between asterisks and IPA between slashes."""

    introduction: str
    groups: list[SoundGroup]
    advice: list[tuple[str, str]]
    doubts: list[tuple[str, str]]


def sound_files(stored: StoredLexicon) -> Files:
    return {"sounds.bin": data_file(sound_guide(stored))}


def sound_guide(stored: StoredLexicon) -> SoundGuide | None:
    if not (table := sounds_table(stored)):
        return None
    guide = table.guide
    return SoundGuide(
        introduction=guide.introduction,
        groups=[
            SoundGroup(
                title=group.title,
                syllabic=group.syllabic,
                note=group.note,
                sounds=[_sound(row, stored) for row in group.sounds],
            )
            for group in guide.group
        ],
        advice=[(remark.topic, remark.text) for remark in guide.advice],
        doubts=[(remark.topic, remark.text) for remark in guide.doubt],
    )


def _sound(row: SoundRow, stored: StoredLexicon) -> Sound:
    if not (word := stored.headwords.get(row.example)):
        fault = unknown("lemma", row.example, stored.headwords)
        raise InputError(f"{stored.folder / 'tables' / SOUNDS}: the example of {row.ipa}: {fault}")
    spelt = row.variant or word.headword
    ipa = ipa_of(spelt, word.pos, stored)
    example = SoundExample(id=word.id, headword=spelt, gloss=word.gloss, ipa=ipa)
    return Sound(
        ipa=row.ipa,
        spelt=row.spelt,
        where=row.where,
        keyword=row.keyword,
        runes=row.runes,
        example=example,
    )
