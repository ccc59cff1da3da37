import pytest

from robotturn import Refused
from robotturn.formats.map_files import read_map
from tests.helpers import changed

WOK = """\
2,3,0,0,0,0,0,0,0,0
1, 3, 3,0,0,0,0,0,0,0,

1,2,4,0,0,0,0,0,0,0
1,3,0,0,0,0,0,0,0,0
Skär,3,"Long Sand",1
turns=30
0,0,1
"""
CONQUEST = """\
[Map]
image=isles.bmp
[Continents]
Isles=2
[Territories]
Skär,10,20,Isles,3,long sand
; the sound
3 , 30 , 20 , Isles , SKÄR , Long Sand , Long Sand

Long Sand,20,40,Isles,Skär,3,1,
1,40,60,Isles,Long Sand,Skär
"""
DOMINATION = """\
; four isles
name Isles
[continents]
Isles 2 red
[countries]
;id name continent x y
1 Skär 1 10 20
2 3 1 30 20
3 Long Sand 1 20 40
7 1 1 40 60 ; numbered by place, not by id

[Borders]
1 2 3
2 1 3 3
3 1 2 7
7 3 1 7
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "m.txt").write_bytes(text.encode(encoding))
    return read_map(str(tmp_path / "m.txt"))


@pytest.mark.parametrize("text", [WOK, CONQUEST, DOMINATION], ids=["wok", "conquest", "domination"])
@pytest.mark.parametrize(
    "encoding, end", [("utf-8-sig", "\n"), ("cp1252", "\r\n"), ("utf-16", "\r\n")]
)
def test_the_same_map_in_each_format(tmp_path, text, encoding, end):
    provinces, warnings = read(tmp_path, text.replace("\n", end), encoding)
    assert [(p.number, p.name, p.neighbours) for p in provinces.values()] == [
        (1, "Skär", (2, 3)),
        (2, "3", (1, 3)),
        (3, "Long Sand", (1, 2, 4)),
        (4, "1", (1, 3)),
    ]
    assert provinces[4].at == (None if text == WOK else (40, 60))
    assert warnings == []


@pytest.mark.parametrize(
    "text", [WOK.replace(",", ";"), WOK.replace(",", "\t"), f"Four isles, 2026\n\n{WOK}"]
)
def test_a_wok_table_from_a_spreadsheet(tmp_path, text):
    assert read(tmp_path, text) == read(tmp_path, WOK)


def test_domination_allows_a_name_twice(tmp_path):
    assert (
        read(tmp_path, changed(DOMINATION, "2 3 1 30", "2 Skär 1 30")).provinces[2].name == "Skär"
    )


def test_warnings_for_names_that_do_not_add_up_and_for_an_island(tmp_path):
    found = read(tmp_path, changed(WOK, "Skär,3,", "0,0,0,0,0,0,0,0,0,0\nSkär,Ö,Å,Ny,Ut,"))
    assert [warning.message for warning in found.warnings] == [
        "the names are left out, as they do not come to 5",
        "no border leads from province 1 to 5",
    ]


@pytest.mark.parametrize(
    "text, faults",
    [
        (
            changed(WOK, "2,3,0,0", "2,9,0,0", "1,2,4,0,", "1,2,4,"),
            {1: "'9' does not exist", 4: "9 fields"},
        ),
        (changed(WOK, "1,2,4,0,0,0,0,0,0,0", "oops"), {4: "1 field;"}),
        (changed(WOK, "1,2,4,0,", "1,,4,0,"), {4: "an empty field"}),
        (changed(WOK, "2,3,0,0", "x,3,0,0"), {1: "'x' does not exist"}),
        ("\n", {1: "the file is empty"}),
        (changed(WOK, "1,3,0,0,0,0", "1,x,0,0,0,0"), {5: "'x' does not exist"}),
        (
            changed(CONQUEST, "long sand", "long snad", "40,60", "4o,60"),
            {6: "did you mean 'Long Sand'", 11: "x and y"},
        ),
        (CONQUEST + "skär,1,1,Isles\nStub\n", {12: "given twice", 13: "needs name,x,y"}),
        (
            changed(DOMINATION, "1 2 3\n", "1 2 9\n5 1\n"),
            {13: "'9' does not exist", 14: "no country"},
        ),
        (DOMINATION.partition("[Borders]")[0], {1: "no [borders]"}),
        ("[Territories]\n", {1: "no provinces"}),
        ("Dear moderator,\n", {1: "no map that robotturn knows"}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_map_gets_its_faults_by_line(tmp_path, text, faults):
    with pytest.raises(Refused) as caught:
        read(tmp_path, text)
    assert [fault.line for fault in caught.value.faults] == list(faults)
    assert all(faults[fault.line] in fault.message for fault in caught.value.faults)
