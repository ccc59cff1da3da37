"""A workbook is read as the moderator sees it, or refused."""

import shutil
import subprocess
from pathlib import Path

import pytest
import xlsxwriter

from robotturn import read_board
from tests.helpers import contents, run, run_json
from tests.moderator.test_results import BOARD, as_xlsx, begin, differences

pytestmark = pytest.mark.usefixtures("folder")

GRID = [["Province", "Armies", "Notes"], [5, 4, "weak"], [7, 3, "far"], ["Total", 7]]
AS_TYPED = {5: {"armies": 4}, 7: {"armies": 3}}
ADDED = {5: {"armies": 12}, 7: {"armies": 3}}
HIDDEN, STRUCK = {"hidden": True}, {"font_strikeout": True}


def rule(tab, style, area):
    about = {"type": "formula", "criteria": '=$C2="far"', "format": style(STRUCK)}
    tab.conditional_format(area, about)


# What is done to the tab, and then the refusal or what it gives.
CASES = {
    "a hidden row": (lambda tab, style: tab.set_row(2, options=HIDDEN), "A3 and B3: hidden"),
    "a hidden column": (lambda tab, style: tab.set_column("B:B", options=HIDDEN), "B2"),
    "a hidden column of notes": (
        lambda tab, style: tab.set_column("C:Z", options=HIDDEN),
        AS_TYPED,
    ),
    "a hidden total": (lambda tab, style: tab.set_row(3, options=HIDDEN), AS_TYPED),
    "a format that shows nothing": (
        lambda tab, style: tab.write("B2", 4, style({"num_format": ";;;"})),
        "B2: hidden",
    ),
    "a struck cell": (lambda tab, style: tab.write("B2", 4, style(STRUCK)), "B2: struck out"),
    "a struck province": (lambda tab, style: tab.write("A2", 5, style(STRUCK)), "A2: struck out"),
    "a struck heading": (lambda tab, style: tab.write("B1", "Armies", style(STRUCK)), "B1: struck"),
    "a struck note": (lambda tab, style: tab.write("C2", "weak", style(STRUCK)), AS_TYPED),
    "a struck digit": (
        lambda tab, style: tab.write_rich_string("B2", style(STRUCK), "1", "4"),
        "B2: struck out",
    ),
    "a struck line": (lambda tab, style: tab.write("A6", "8: armies 1", style(STRUCK)), "A6"),
    "a rule that strikes": (lambda tab, style: rule(tab, style, "A2:B3"), "perhaps struck out"),
    "a rule on the notes": (lambda tab, style: rule(tab, style, "C2:C3"), AS_TYPED),
    "a script's formula": (lambda tab, style: tab.write("B2", "=40+6"), "never calculated"),
    "one with its value": (lambda tab, style: tab.write_formula("B2", "=2+2", None, 4), AS_TYPED),
    "one in the total": (lambda tab, style: tab.write("B4", "=B2+B3"), AS_TYPED),
    "a format with a plus": (
        lambda tab, style: tab.write("B2", 4, style({"num_format": "+0;-0;0"})),
        ADDED,
    ),
    "a plus in an exponent": (
        lambda tab, style: tab.write("B2", 4, style({"num_format": "0.0E+00"})),
        AS_TYPED,
    ),
    "a typed plus": (lambda tab, style: tab.write_formula("B2", "=+4", None, 4), ADDED),
    "a sum that starts with a plus": (
        lambda tab, style: tab.write_formula("B2", "=+3+1", None, 4),
        "not '3+1'",
    ),
    "a plus before a cell": (lambda tab, style: tab.write_formula("B2", "=+Z9", None, 4), AS_TYPED),
}


def saved(case):
    with xlsxwriter.Workbook(file := f"{case}.xlsx") as book:
        tab = book.add_worksheet()
        for number, row in enumerate(GRID):
            tab.write_row(number, 0, row)
        CASES[case][0](tab, book.add_format)
    return file


def check(file, expected):
    if isinstance(expected, str):
        before = contents()
        assert expected in run("advance", "g.yaml", file, exit=2).stderr
        assert contents() == before
    else:
        changes = run_json("advance", "g.yaml", file, "--dry-run")["changes"]
        assert {c["province"]: {c["key"]: c["new"]} for c in changes if c["province"]} == expected


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    begin()
    check(saved(case), CASES[case][1])


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_the_cases_as_a_real_spreadsheet_saves_them(folder):
    begin()
    plain = [case for case in CASES if "=" not in str(CASES[case][0].__code__.co_consts)]
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*command, *map(saved, plain)], check=True, capture_output=True, timeout=200)
    assert len(plain) > 12
    for case in plain:
        check(f"saved/{case}.xlsx", CASES[case][1])


def test_a_tab_or_a_workbook_that_is_named_after_another_turn():
    begin()
    Path("r.xlsx").write_bytes(as_xlsx(("Turn 4", GRID), ("Turn 5", GRID)))
    said = run("advance", "g.yaml", "r.xlsx", "--tab", "turn 4", exit=2).stderr
    assert "the tab 'Turn 4' is for turn 4" in said
    Path("r.xlsx").write_bytes(as_xlsx(("4", GRID), ("5", GRID)))
    assert "is for turn 4" in run("advance", "g.yaml", "r.xlsx", "--tab", 4, exit=2).stderr
    Path("turn 4.xlsx").write_bytes(as_xlsx(("Sheet1", GRID)))
    check("turn 4.xlsx", "the file's name is for turn 4")


@pytest.mark.parametrize(
    "names, first, tabs",
    [
        (("Turn 5", "Turn 6"), "season.xlsx", []),
        (("Turn 5", "Turn 6"), "season.xlsx", ["Turn 5"]),
        (("Turn 5", "Turn 6"), "season.xlsx", ["Turn 5", "Turn 6"]),
        (("Turn 5", "Turn 6"), "r.csv", ["Turn 6"]),
        (("5", "T6"), "season.xlsx", []),
        (("May", "June"), "season.xlsx", ["May", "6=June"]),
        (("May", "June"), "season.xlsx", ["5=May", "6=June"]),
        (("May", "June"), "r.csv", ["June"]),
    ],
)
def test_one_workbook_mends_several_turns(names, first, tabs):
    begin()
    for _ in range(2):
        run("advance", "g.yaml", "-", input="province,armies\n9,1")
        run("next", "g.yaml")
    Path("r.csv").write_text("province,armies\n5,4")
    Path("season.xlsx").write_bytes(as_xlsx(*zip(names, (GRID[:2], GRID[::2]), strict=True)))
    mend = ("advance", "g-005.yaml", first, "--keep-later", "--also", "6=season.xlsx")
    run(*mend, *(part for tab in tabs for part in ("--tab", tab)))
    assert differences(BOARD, read_board("g.yaml")) == AS_TYPED


def test_tabs_for_several_turns_that_say_nothing_of_which():
    begin()
    for _ in range(2):
        run("advance", "g.yaml", "-", input="province,armies\n9,1")
        run("next", "g.yaml")
    Path("s.xlsx").write_bytes(as_xlsx(("May", GRID[:2]), ("June", GRID[::2])))
    mend = ("advance", "g-005.yaml", "s.xlsx", "--keep-later", "--also", "6=s.xlsx")
    assert "--tab '5=May' or '5=June'" in run(*mend, exit=2).stderr
    assert "--tab '6=May' or '6=June'" in run(*mend, "--tab", "May", exit=2).stderr
    said = run(*mend, "--tab", "9=May", "--tab", "6=June", exit=2).stderr
    assert "--tab cannot be '9=May'" in said
