"""The course that comes with each language."""

from functools import cache
from pathlib import Path

from site_builder.courses.course_file import read_course
from site_builder.files.resources import LIBRARY
from wordtafl.course.records import Course


def course_path(code: str) -> Path:
    return LIBRARY / code / "course.toml"


@cache
def built_in_course(code: str) -> Course | None:
    path = course_path(code)
    return read_course(path) if path.is_file() else None
