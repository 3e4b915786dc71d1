"""The marks that a unit's notes may use."""

from hypothesis import given
from hypothesis import strategies as st

from wordtafl.course.notes import read_notes
from wordtafl.course.records import NoteBlock, NoteSpan


def test_a_paragraph_runs_over_its_lines_and_keeps_its_marks():
    [block] = read_notes("The **subject**\nis *sē cyning*: see [the sounds](sounds.html#v=1).")
    assert block.rows[0][0] == [
        NoteSpan("The "),
        NoteSpan("subject", "strong"),
        NoteSpan(" is "),
        NoteSpan("sē cyning", "foreign"),
        NoteSpan(": see "),
        NoteSpan("the sounds", link="sounds.html#v=1"),
        NoteSpan("."),
    ]


def test_a_list_and_a_table_may_follow_a_line_at_once():
    lead, items, table = read_notes("So:\n- one\n  more\n- two\n| | a |\n|---|---|\n| b |")
    assert lead == NoteBlock("paragraph", [[[NoteSpan("So:")]]])
    assert items == NoteBlock("list", [[[NoteSpan("one more")]], [[NoteSpan("two")]]])
    assert table == NoteBlock("table", [[[], [NoteSpan("a")]], [[NoteSpan("b")], []]])


def test_markup_a_link_elsewhere_and_a_lone_star_stay_text():
    text = "<b>2 * 3</b> [a](https://example.org/a.html) [b](javascript:a.html) *stainaz"
    assert read_notes(text) == [NoteBlock("paragraph", [[[NoteSpan(text)]]])]


@given(st.text("aþ *|-\n[]()", max_size=60))
def test_no_letter_is_lost_or_moved(text):
    cells = (cell for block in read_notes(text) for row in block.rows for cell in row)
    shown = "".join(span.text for cell in cells for span in cell)
    assert [*filter(str.isalpha, shown)] == [*filter(str.isalpha, text)]
