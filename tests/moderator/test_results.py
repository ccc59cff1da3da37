"""Every line and cell is applied, refused, or named as passed over."""

import csv
import io
import random
import shutil
import subprocess
from pathlib import Path

import pytest
import xlsxwriter
import yaml

from robotturn import Refused, plan_turn, play_turn, read_board
from robotturn.game.changes import changes
from robotturn.moderator.journal import Journal
from robotturn.moderator.read_results import Typed, entered
from robotturn.results.reading.reader import ResultsReader
from tests.helpers import (
    ROOT,
    board_of,
    cases,
    changed,
    contents,
    run,
    run_json,
    spawn,
    sweep,
    words,
)
from tests.positions import opening

pytestmark = pytest.mark.usefixtures("folder")

MOOR = (ROOT / "tests/cases/results-board.yaml").read_text()
BOARD = board_of(MOOR)


def begin(text=MOOR):
    Path("g.yaml").write_text(text, encoding="utf-8")
    run("next", "g.yaml")
    return read_board("g.yaml")


def differences(old, new):
    found = {}
    for subject, key, _, value in changes(old, new):
        if key != "turn":
            found.setdefault(subject, {})[key] = list(value) if type(value) is tuple else value
    return found


@pytest.mark.parametrize("case", cases("results.yaml"))
def test_case(case):
    board = begin(changed(MOOR, *case.get("board", ())))
    Path("r").write_text(case["results"], encoding="utf-8")
    before = contents()
    if "refused" in case:
        said = run("advance", "g.yaml", "r", exit=2).stderr.splitlines()
        faults = [line for line in said if not line.startswith(" ") and "warning" not in line]
        assert len(faults) == len(case["refused"]), said
        assert all(part in fault for part, fault in zip(case["refused"], faults, strict=True)), said
        assert contents() == before
        return
    done = run("advance", "g.yaml", "r")
    said = words(done.stderr + done.stdout)
    idle = board if case.get("sheet") else play_turn(board, dict.fromkeys(board.players, ())).board
    assert differences(idle, read_board("g.yaml")) == case["gives"]
    assert all(part in said for part in case.get("says", ())), said
    assert "says" in case or "passed over" not in said
    assert ("Nothing grew" in said) == ("sheet" in case)
    assert Path("g.yaml").read_text(encoding="utf-8").startswith("# The board for")
    assert run_json("replay", "g-005.yaml")["summary"] == {"same": 1}


@pytest.mark.parametrize(
    "name",
    [
        "Robot #2",
        "*Red*",
        "1. Army",
        "- Red",
        "A: B",
        "Smith, J.",
        "Red took",
        "#1",
        "_x_",
        "Ｒed",
        "7",
        "Who ?",
        "?",
        "Łódź",
        ".Red",
        "Red " * 30 + "2",
    ],
)
def test_the_form_can_be_filled_in_for_any_name(name):
    quoted = f'"{name}"'
    begin(changed(MOOR, "Red:  ", f"{quoted}:", "owner: Red", f"owner: {quoted}", "none", "8"))
    form = run("advance", "g.yaml", "--form").stdout
    run("advance", "g.yaml", "-", input=form, exit=2)
    run("advance", "g.yaml", "-", input=changed(form, "? 5 from 8, ?", "took 5 from 8, 9"))
    assert read_board("g.yaml").provinces[5].owner == name


def test_a_long_line_of_commas_is_refused_unread():
    begin()
    said = run("advance", "g.yaml", "-", input="Red took 5" + " ," * 10_000 + "x", exit=2).stderr
    assert "too long" in said


def test_beside_a_sheet_only_what_is_known_of_a_battle_is_recorded():
    begin(changed(MOOR, "head: none", "head: 8"))
    run("advance", "g.yaml", "-", input="province,owner,armies\n5,Ada,19\nRed failed at 5, 19 left")
    events = yaml.safe_load(Path("g-005.record.yaml").read_text())["events"]
    attack = {"player": "Red", "from": 8, "to": 5, "captured": False, "survivors": 19}
    assert events[0] == {"event": "attack", **attack}
    assert "Red attacked 5 Fen (Ada) from 8 Keep: repulsed, 19 left." in run("history", ".").stdout
    run("map", "g-005.yaml", "--played", "-o", "m.svg")
    assert "Red attacked 5 (Ada) from 8" in Path("m.svg").read_text()


def test_a_retreat_beside_a_sheet_is_told():
    begin()
    run("advance", "g.yaml", "-", input="province,armies\n7,1\nAda lost 2 with 9, 4 left, 7 back")
    assert "(Cy) from 1 Harbour: repulsed, 4 left, 7 retreated" in words(run("history", ".").stdout)


def true_results(board, outcome, dice):
    """As a referee would write them down, with a side's name for any of its colours."""
    lines, made = [], set()
    for event in outcome.events:
        kind, d = event.kind, event.details
        player = board.players.get(d.get("player"))
        who = player and dice.choice([player.name, player.side])
        if kind == "fire":
            shot = f"{who} fired {d['missiles']} from {d['from']} at {d['to']}, {d['hits']} hit"
            lines.append(shot)
        elif kind == "battle":
            verb = "took" if d["captured"] else "failed at"
            forces = "" if player.is_robot else f" from {d['from']} with {d['attackers']}"
            lines.append(f"{who} {verb} {d['to']}{forces}, {d['survivors']} left")
            made.add((player.name, d["from"], d["to"]))
        elif kind in ("transform", "move", "aim") and not player.is_robot:
            order = {
                "transform": "transform {population} in {province}",
                "move": "move {armies} from {from} to {to}",
                "aim": "aim {province} at {at}",
            }
            lines.append(f"{who}: {order[kind].format(**d)}")
    for robot in board.robots():
        for o in outcome.orders[robot.name]:
            if o.do == "attack" and (robot.name, o.province, o.to) not in made:
                line = f"{robot.name} did not attack {o.to}" + dice.choice(
                    ["", f" from {o.province}"]
                )
                lines.insert(dice.randint(0, len(lines)), line)
    return "\n".join(lines)


def shots_in_a_game_entered_as_resolved(seed, turns):
    dice = random.Random(seed)
    board, shots = opening(seed, 36, ["classic", "auto", "berserk"], seats=8), 0
    armed = {n: p._replace(missiles=dice.randint(0, 30)) for n, p in board.provinces.items()}
    board = board._replace(provinces=armed, variant=dice.choice(["duel", "trinity"]))
    while board.turn <= turns and not board.result:
        robots = plan_turn(board).orders
        outcome = play_turn(board, robots)
        typed = Typed([("r", true_results(board, outcome, dice).encode())])
        journal, warnings = Journal(), []
        journal.warn = lambda *told, kept=warnings: kept.extend(told)
        assert entered(journal, board, robots, typed).outcome.board == outcome.board
        assert not warnings
        shots += sum(event.kind == "fire" for event in outcome.events)
        board = outcome.board
    return shots


@pytest.mark.parametrize("seed", range(4))
def test_the_true_results_of_a_resolved_turn_give_the_same_board(seed):
    assert shots_in_a_game_entered_as_resolved(seed, 10) > 3


def as_csv(grid, separator=",", ending="\r\n", encoding="utf-8"):
    text = io.StringIO()
    width = max(map(len, grid))
    rows = ([*row, *[""] * (width - len(row))] for row in grid)
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*tabs):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"strings_to_formulas": False}) as book:
        for title, grid in tabs:
            tab = book.add_worksheet(title)
            for number, row in enumerate(grid):
                tab.write_row(number, 0, row)
    return data.getvalue()


def with_decimal_commas(grid):
    return [[str(c).replace(".", ",") if type(c) is float else c for c in row] for row in grid]


# Each gives a file's bytes, and the number of rows that the program puts above the sheet.
SAVERS = {
    "Excel, CSV UTF-8": lambda grid: (as_csv(grid, encoding="utf-8-sig"), 0),
    "Excel, CSV in Germany": lambda g: (as_csv(with_decimal_commas(g), ";", encoding="cp1252"), 0),
    "Excel, Unicode text": lambda grid: (as_csv(grid, "\t", encoding="utf-16"), 0),
    "Excel, workbook": lambda grid: (as_xlsx(("Sheet1", grid)), 0),
    "Numbers, CSV": lambda grid: (b"Table 1\r\n" + as_csv(grid), 1),
    "Numbers, workbook": lambda grid: (
        as_xlsx(
            ("Export Summary", [["Exported from Numbers."]]), ("Sheet 1", [["Table 1"], *grid])
        ),
        1,
    ),
    "Google Sheets, CSV": lambda grid: (as_csv(grid).removesuffix(b"\r\n"), 0),
    "Google Sheets, pasted": lambda grid: (as_csv(grid, "\t", "\n"), 0),
}
NOTES = [
    "#1 target",
    'the "big" one',
    "weak,\nfor now",
    "12;3",
    "Red took 5",
    "né",
    '6"',
    "=B2",
    "",
]
VALUES = {
    "Armies": ("armies", lambda dice: dice.randint(0, 2000)),
    "Pop": ("population", lambda dice: dice.randint(0, 150)),
    "Defence": ("defence", lambda dice: dice.choice([0.25, 0.5, 1.5])),
    "Owner": ("owner", lambda dice: dice.choice(["Ada 2", "Bo"])),
    "Victory\npoints": ("victory_points", lambda dice: dice.randint(0, 3)),
}
OWN = ["Notes", "Date", "Old owner", "Armies lost", "Order", "Note: mine"]
SLIPS = ["many", "#REF!", "1 2", "4?", "--3"]


def random_sheet(dice):
    """Its cells; what it must set; its own columns that hold anything; the rows to pass over; and
    the rows with a slip."""
    place = dice.choice(["Province", "Prov", "Province ID"])
    header = [place, *dice.sample(list(VALUES), dice.randint(1, 3))]
    header += dice.sample([*OWN, "No."], dice.randint(0, 3))
    dice.shuffle(header)
    grid = [[dice.choice(["Moor: turn 5", "Turn 5, as it ended", "Who took what"])], []]
    grid = grid[: dice.randint(0, 2)]
    sets, own, passed, slips = {}, set(), [1] * bool(grid), []
    grid.append(header)
    for count, number in enumerate(dice.sample(range(1, 10), dice.randint(1, 6)), 1):
        row = {place: dice.choice([number, BOARD.provinces[number].name]), "No.": count}
        row |= {title: dice.choice(NOTES) for title in OWN}
        for title in (t for t in header if t in VALUES and dice.random() < 0.8):
            key, value = VALUES[title]
            row[title] = sets.setdefault(number, {})[key] = value(dice)
            if dice.random() < 0.03:
                row[title] = dice.choice(SLIPS)
                slips.append(len(grid) + 1)
        own |= {title for title in header if title in (*OWN, "No.") and row[title]}
        grid += [[row.get(title, "") for title in header], *[[]] * (dice.random() < 0.2)]
    if dice.random() < 0.4:
        grid.append(["Total", 99])
        passed.append(len(grid))
    if dice.random() < 0.4:
        grid.insert(len(grid), ["10: workers 7, missiles 1,200"])
        sets[10] = {"workers": 7, "missiles": 1200}
    return grid, sets, own, passed, set(slips)


def check_random_sheet(saver, seed):
    grid, sets, own, passed, slips = random_sheet(random.Random(seed))
    data, above = SAVERS[saver](grid)
    reader = ResultsReader(BOARD)
    reader.read(data, "s")
    assert len(reader.faults) == len(slips), (seed, reader.faults)
    notes = " ".join(warning.message for warning in reader.warnings)
    assert {title for title in (*OWN, "No.") if f"'{title}'" in notes} == own, seed
    assert ("the title" in notes) == bool(above or 1 in passed), seed
    assert ("the total" in notes) == any(row > 1 for row in passed), seed
    if not slips:
        assert {n: keys for n, keys in reader.provinces.items() if keys} == sets, seed


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("sheets", sweep([25, 200]))
def test_every_cell_is_applied_refused_or_named(saver, sheets):
    for seed in range(sheets // 5 if "workbook" in saver else sheets):
        check_random_sheet(saver, seed)


def test_no_stray_character_loses_a_row_in_silence():
    """Whatever is put wherever, each row is then applied, refused or named."""
    text = "province,armies,notes\n5,4,weak\n7,3,new\n9,2,far\n"
    for place in range(len(text)):
        for stray in '"#,;\n\t|:':
            reader = ResultsReader(BOARD)
            try:
                reader.read((text[:place] + stray + text[place:]).encode(), "s")
            except Refused:
                continue
            notes = " ".join(warning.message for warning in reader.warnings)
            read = {number: keys.get("armies") for number, keys in reader.provinces.items()}
            is_named = notes not in ("", "passed over column 'notes'")
            assert reader.faults or is_named or read == {5: 4, 7: 3, 9: 2}, (place, stray)


CELLS = [
    *[""] * 8,
    "Province",
    "Provinces",
    "Armies",
    "Owner",
    "Name",
    "Player",
    "#",
    "No.",
    "Turn",
]
CELLS += ["1", "5", "7", "Ada", "Bo", "Fen", "Total", "# x", "-", "after", "5: armies 1", "(pop)"]


@pytest.mark.slow
def test_any_grid_is_read_or_refused():
    dice, verdicts = random.Random(0), set()
    for _ in range(3000):
        grid = [dice.choices(CELLS, k=dice.randint(1, 7)) for _ in range(dice.randint(1, 5))]
        reader = ResultsReader(BOARD)
        try:
            reader.read(as_csv(grid), "s")
        except Refused:
            verdicts.add("refused")
        else:
            verdicts.add("faulty" if reader.faults else "read")
    assert verdicts == {"refused", "faulty", "read"}


TABLE = [["Province", "Armies"], [5, 4]]


def test_a_workbook_with_several_tables_needs_its_tab_named():
    begin()
    tabs = ("Turn 4", [TABLE[0], [5, 9]]), ("Turn 5", TABLE), ("More", [["7: armies 1"]])
    Path("r.xlsx").write_bytes(as_xlsx(*tabs))
    assert "--tab 'Turn 4' or 'Turn 5'" in run("advance", "g.yaml", "r.xlsx", exit=2).stderr
    assert "'Turn 5'?" in run("advance", "g.yaml", "r.xlsx", "--tab", "trun 5", exit=2).stderr
    said = run("advance", "g.yaml", "r.xlsx", "--tab", "turn 5", "--tab", "more").stderr
    assert "passed over the tab 'Turn 4'" in said
    assert differences(BOARD, read_board("g.yaml")) == {5: {"armies": 4}, 7: {"armies": 1}}


def test_a_hidden_tab_is_read_only_when_it_is_asked_for():
    begin()
    with xlsxwriter.Workbook("r.xlsx") as book:
        now, old = book.add_worksheet("Now"), book.add_worksheet("Old")
        now.write_row(0, 0, ["Region", "Armies"])
        for number, row in enumerate(TABLE):
            old.write_row(number, 0, row)
        old.hide()
    assert "if 'Region' has the provinces" in run("advance", "g.yaml", "r.xlsx", exit=2).stderr
    run("advance", "g.yaml", "r.xlsx", "--tab", "old")
    assert differences(BOARD, read_board("g.yaml")) == {5: {"armies": 4}}


def test_a_workbook_whose_cells_are_all_hidden_says_so():
    begin()
    with xlsxwriter.Workbook("r.xlsx") as book:
        book.add_worksheet("Now")
        old = book.add_worksheet("Old")
        old.write_row(0, 0, TABLE[0])
        old.hide()
    assert "are hidden" in run("advance", "g.yaml", "r.xlsx", exit=2).stderr


def with_formulas():
    import openpyxl

    book = openpyxl.Workbook()
    rows = [["Province", "Owner", "Armies", "Defence"], [5, "Bo", "=2*6", "=0.1+0.2"]]
    for row in (*rows, [7, None, '=IF(1=1,"",1)', "=1/2"], ["Total", None, "=SUM(C2:C3)"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save("raw.xlsx")


def test_a_formula_that_was_never_worked_out_and_a_damaged_workbook_are_refused():
    begin()
    with_formulas()
    assert "formula" in run("advance", "g.yaml", "raw.xlsx", exit=2).stderr
    data = Path("raw.xlsx").read_bytes()
    Path("cut.xlsx").write_bytes(data[:-30])
    assert "damaged" in run("advance", "g.yaml", "cut.xlsx", exit=2).stderr


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_workbook_as_a_real_spreadsheet_saves_it(folder):
    begin()
    with_formulas()
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*command, "raw.xlsx"], check=True, capture_output=True, timeout=120)
    run("advance", "g.yaml", "saved/raw.xlsx")
    found = differences(BOARD, read_board("g.yaml"))
    assert found == {5: {"owner": "Bo", "armies": 12}, 7: {"owner": "Bo", "defence": 0.5}}


def test_the_library_for_workbooks_is_loaded_only_for_one():
    begin()
    Path("r.csv").write_bytes(as_csv(TABLE))
    Path("r.xlsx").write_bytes(as_xlsx(("One", TABLE)))
    for file in ("r.csv", "r.xlsx"):
        done = spawn("advance", "g.yaml", file, "--dry-run", env={"PYTHONPROFILEIMPORTTIME": "1"})
        assert (done.returncode, b"openpyxl" in done.stderr) == (0, file == "r.xlsx")


@pytest.mark.parametrize("others_are_out", [False, True])
def test_the_last_person_plays_on_against_the_robots(others_are_out):
    begin(changed(MOOR, "owner: Cy", "owner: Red") if others_are_out else MOOR)
    run(
        "advance",
        "g.yaml",
        "-",
        input="Bo: robot cautious" + "\nCy: robot auto" * (not others_are_out),
    )
    text = Path("g.yaml").read_text()
    assert "  Bo 2:  {kind: robot, personality: cautious, effectiveness: 98}" in text
    board = read_board("g.yaml")
    assert board.rules.last_side_wins != others_are_out
    assert not play_turn(board, {}).board.result
    assert "A robot takes the seat of Bo 2." in run("history", ".").stdout
    assert "Bo 2" in run_json("next", "g.yaml")["players"]
    alone = {n: p._replace(owner="Ada") for n, p in board.provinces.items()}
    assert (
        str(play_turn(board._replace(provinces=alone), {}).board.result)
        == "Ada won (no robot is left)"
    )


def test_next_notes_that_a_stand_in_does_not_play():
    Path("g.yaml").write_text(MOOR)
    assert (
        "no orders for Bo: a stand_in plays only in resolve and host"
        in run("next", "g.yaml").stderr
    )
