import pytest

from explorer.errors import InputError
from explorer.formats.roster import MOST_STUDENTS, read_roster
from explorer.storage.text import load_text

CLASS = ["Ada Lovelace", "张伟", "007"]


def students(text):
    return read_roster(text, "r.csv").students


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\n张伟\n007",
        "\n  Ada Lovelace \n\n张伟\u3000\n007\n\n",
        "Name\nAda Lovelace\n张伟\n007\n",
        "姓名,班级\nAda Lovelace,1\n张伟,2\n007,3\n,\n",
        "Student ID;Mark\nAda Lovelace;1,5\n张伟;2,5\n007;3,5\n",
        "Ada Lovelace\ta, b\n张伟\tc, d\n007\te, f\n",
        '"Ada Lovelace","a\nb"\n"张伟",""\n="007",c\n',
        "sep=|\nAda Lovelace|a\n张伟|b\n007|c\n",
        "Algorithms 2,,\n,,\nWho,Email,Group\nAda Lovelace,a,1\n张伟,b,1\n007,c,2\n",
        "Algorithms 2\n\nName\nAda Lovelace\n张伟\n007\n",
        ",Ada Lovelace\n,张伟\n,007\n",
        "```csv\nAda\xa0Lovelace,1\n张伟,2\n007,3\nTotal,6\n```\n",
        "name,note\nAda Lovelace\n张伟\n007\n",
    ],
)
def test_a_roster_reads_however_it_is_laid_out(text):
    assert students(text) == CLASS


@pytest.mark.usefixtures("notes")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_roster_reads_however_it_is_saved(tmp_path, encoding):
    path = tmp_path / "r.csv"
    path.write_bytes("姓名,班级\r\n张伟,一班\r\n王芳,二班\r\n李娜,一班\r\n".encode(encoding))
    assert students(load_text(path)) == ["张伟", "王芳", "李娜"]


def test_a_comma_can_be_part_of_a_name():
    assert students("Ada\nKnuth, Don\nGrace\n") == ["Ada", "Knuth, Don", "Grace"]
    assert students('"Knuth, Don"\n"Hopper, Grace"\n') == ["Knuth, Don", "Hopper, Grace"]


def test_only_a_header_is_passed_over():
    assert students("Student 1\nStudent 2\n") == ["Student 1", "Student 2"]
    assert students("Ada\nNo\nGrace\n") == ["Ada", "No", "Grace"]
    assert students("Matrikel;Fach\n01;a\n02;b\n") == ["01", "02"]
    assert [row.line for row in read_roster("\nName\nAda\n", "r.csv").passed_over] == [2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ada\n\nBob\n Ada \n", "r.csv:4: 'Ada' is also on line 1"),
        ("Name\n", "r.csv:1: there is no student"),
        ("Name,Email\n,a\n,b\n", "r.csv:2: this row has no name"),
        ("x" * 1001, "r.csv:1: a name can have at most"),
        ("Ada,1\n,2\n", "r.csv:2: this row has no name"),
        ('Ada\n"Bob\nCy\nDi\n', "r.csv:2: a name runs on"),
        ("2.02401E+11\n", "r.csv:1: '2.02401E+11' is a number that a spreadsheet has rounded"),
        ("".join(f"{n}\n" for n in range(MOST_STUDENTS + 1)), "r.csv: a roster can have at most"),
    ],
    ids=range(8),
)
def test_a_bad_roster_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError) as raised:
        students(text)
    assert str(raised.value).startswith(message)
