"""The course that comes with each language."""

from functools import cache
from pathlib import Path

from site_builder.courses.course_file import CourseFile, read_course
from site_builder.files.resources import LIBRARY
from site_builder.files.schemas import read_toml
from wordtafl.course.records import Course


def course_path(code: str) -> Path:
    return LIBRARY / code / "course.toml"


@cache
def built_in_course(code: str) -> Course | None:
    path = course_path(code)
    return read_course(path) if path.is_file() else None


def first_unit(code: str) -> str:
    """Its id, if there is a course. This needs no lexicon, which takes seconds to load."""
    path = course_path(code)
    return read_toml(path, CourseFile).units[0].name if path.is_file() else ""
