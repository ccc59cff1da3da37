"""CSV in a real spreadsheet, and Markdown through a real parser."""

import csv
import io
import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.helpers import SAMPLES, SMALL, edit, run, run_json, sweep

COLUMNS = "game,turn,robot,personality,status,from,to,holder,armies,defenders,odds,reason"
LATER = "if_captured,outcome"
FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(1)", "x;=1+1", '=HYPERLINK("http://example.org";"a")']
PLAIN = ["Zoë, the 2nd", 'say "no"; now', "Żółć 東"]
NUMBERS = ["007", "1e5", "3-4"]
MARKUP = [
    "a|b",
    "*x* _y_",
    "[a](http://b.example)",
    "<img src=x>",
    "`c` ~~d~~",
    "&amp;",
    "a\\",
    "1. x",
    "- x",
    "# x",
    "> x",
    "![a](b)",
]


def rows(*args, **options):
    data = run(*args, "--format", "csv", **options).stdout_bytes
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\n") == data.count(b"\r\n")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), strict=True))


def board_with(names, path="state.yaml"):
    """A robot of each name attacks a person who is named like it, in a game of the first name."""
    players, provinces = {}, {}
    for index, name in enumerate(names):
        own, other = 2 * index + 1, 2 * index + 2
        players |= {name: {"kind": "robot", "head": own}, f"{name}!": {"kind": "human"}}
        provinces[own] = {"name": name, "owner": name, "neighbours": [other], "armies": 20}
        provinces[other] = {"owner": f"{name}!", "neighbours": [own], "armies": 9}
    content = {"game": names[0], "turn": 5, "players": players, "provinces": provinces}
    Path(path).write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    return path


@pytest.mark.parametrize("what_if", [[], ["--personality", "berserk"]])
def test_a_row_for_each_attack_and_for_each_robot_that_makes_none(folder, what_if):
    board = shutil.copy(SAMPLES / "frost.yaml", ".")
    found = rows("next", board, *what_if)
    assert ",".join(found[0]) == f"{COLUMNS},{LATER}" + ",was" * bool(what_if)
    expected = []
    for name, robot in run_json("next", board, *what_if)["players"].items():
        attacks = [order for order in robot["orders"] if order["do"] == "attack"]
        who = (name, robot["personality"], robot["status"])
        aside = f" {robot['aside']}" if "aside" in robot else ""
        expected += [(*who, str(o["from"]), str(o["to"]), o["why"] + aside) for o in attacks]
        expected += [] if attacks else [(*who, "", "", robot["reason"])]
    keys = ("robot", "personality", "status", "from", "to", "reason")
    assert [tuple(map(row.get, keys)) for row in found] == expected
    status, file = ("unrecorded", "frost.yaml") if what_if else ("same", "frost-004.yaml")
    replayed = rows("replay", ".", *what_if)
    assert ",".join(replayed[0]) == f"{COLUMNS},file,replay,{LATER}" + ",was" * bool(what_if)
    for row, same in zip(found, replayed, strict=True):
        assert same.items() >= {**row, "file": f"./{file}", "replay": status}.items()


def test_the_figures():
    blue = rows("next", SAMPLES / "frost.yaml", "--dry-run")[1]
    assert list(blue.values())[:11] == [
        "frost",
        "4",
        "Blue",
        "classic",
        "attacking",
        "6",
        "2",
        "neutral",
        "10",
        "13",
        "0.5516",
    ]


def test_one_robots_rows():
    found = rows("next", SAMPLES / "frost.yaml", "--dry-run", "--robot", "grey")
    assert [row["robot"] for row in found] == ["Grey", "Grey"]


def test_a_turn_that_cannot_be_replayed_keeps_a_row(folder):
    Path("Turn 4.yaml").write_text(SMALL.replace("turn: 3\n", ""))
    edit("Turn 4.yaml", "armies: 20", "armies: many")
    (row,) = rows("replay", ".", exit=2)
    assert (row["game"], row["turn"], row["replay"]) == ("thaw", "4", "refused")
    assert "many" in row["reason"]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("separators", sweep(["44", "44/59/9", "59"]))
def test_names_stay_text_in_libreoffice(folder, separators):
    """Commas; its dialog's first offer; and semicolons alone, as Excel cuts in many countries."""
    names = [*FORMULAS, *PLAIN, *NUMBERS]
    sheet = run("replay", board_with(names), "--format", "csv").stdout_bytes
    control = b'\r\n"=2+2"\r\n'  # to show that a formula would be found
    Path("s.csv").write_bytes(sheet.replace(b"\r\n", control, 1))
    options = f"--infilter=CSV:{separators},34,76,1,,1033,false,true,false,false,false,0,true"
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "fods", "s.csv"]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    table = [
        [
            (
                {key.rpartition("}")[2]: value for key, value in cell.items()},
                "".join(cell.itertext()).strip(),
            )
            for cell in row
        ]
        for row in ElementTree.parse("s.fods").iterfind(".//{*}table-row")
    ]
    assert [text for row in table for keys, text in row if "formula" in keys] == ["4"]
    if separators != "59":
        assert table[0][0][1] == "game"
        robots = [row[2][1] for row in table[2:]]
        assert [name.replace("'", "") for name in robots] == names
        assert set(PLAIN) < set(robots)
        assert table[2][10][0]["value-type"] == "float"


@pytest.mark.parametrize("name", [*MARKUP, *PLAIN, "@everyone :smile: www.example.org"])
@pytest.mark.parametrize(
    "command", ["next --why --dry-run", "replay", "replay --why", "replay --personality berserk"]
)
def test_names_stay_text_in_markdown(folder, name, command):
    text = run(*command.split(), board_with([name, "Red"]), "--format", "markdown").stdout
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    kinds = {token.tag for token in tokens} - {""}
    assert "table" in kinds <= {"p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}
    assert not [token for token in tokens if token.type == "html_block"]
    pieces = [piece for token in tokens for piece in token.children or ()]
    assert {piece.type for piece in pieces} <= {"text", "strong_open", "strong_close"}
    assert any(name in piece.content for piece in pieces)
    assert not [piece for piece in pieces if "**" in piece.content.replace(name, "")]
    assert "www.ex" not in text and " @ev" not in text


def test_a_reason_stands_beside_its_attack_in_markdown():
    text = run("next", SAMPLES / "frost.yaml", "--dry-run", "--format", "markdown").stdout
    (red,) = (line for line in text.splitlines() if line.startswith("| **Red**"))
    assert "| 31 v 13 | >99% |" in red
    assert red.endswith(r"| \#2 is the lowest-numbered target next to its head. |")
