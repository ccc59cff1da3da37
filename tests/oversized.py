"""Inputs that are very large, or only look so. Each function writes one, and gives its command."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tests.moderator.test_results import as_xlsx

TABLE = [["Province", "Armies"], [5, 4]]


def results(data):
    Path("r").write_bytes(data)
    return "advance", "g.yaml", "r", "--dry-run"


def workbook(rows=b"", after=b""):
    """With this XML put in after the table's rows, and after all rows."""
    packed = io.BytesIO()
    with (
        ZipFile(io.BytesIO(as_xlsx(("One", TABLE)))) as old,
        ZipFile(packed, "w", ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            end = b"</sheetData>"
            new.writestr(name, old.read(name).replace(end, rows + end + after))
    return results(packed.getvalue())


def merged(area, rows=b""):
    return workbook(rows, b'<mergeCells><mergeCell ref="%b"/></mergeCells>' % area)


def text_file(name, text, *command):
    Path(name).write_text(text)
    return command


def huge_board():
    lines = "".join(f"  {n}: {{neighbours: []}}\n" for n in range(1, 400_001))
    text = f"turn: 1\nplayers: {{Ada: {{kind: human}}}}\nprovinces:\n{lines}"
    return text_file("huge.yaml", text, "next", "huge.yaml")


def huge_mbox():
    with open("mbox", "wb") as stream:
        stream.write(b"From ada\nFrom: ada@example.org\n\n")
        stream.truncate(200_000_001)
    return "resolve", "g.yaml", "mbox", "--allow-empty"


def hub(size):
    lines = "".join(f"  {n}: {{neighbours: [1]}}\n" for n in range(2, size + 2))
    centre = f"  1: {{neighbours: {list(range(2, size + 2))}}}\n"
    text = f"turn: 1\nplayers: {{Ada: {{kind: human}}}}\nprovinces:\n{centre}{lines}"
    return text_file(f"hub{size}.yaml", text, "map", f"hub{size}.yaml", "-o", "hub.svg")


NOTE = b'<row r="3"><c r="E3" t="inlineStr"><is><t>mine</t></is></c></row>'
MAIL = "From ada\nFrom: ada@example.org\n\nHello\n\n"
ORDINARY = {
    "a merged column": lambda: merged(b"E3:E1048576", NOTE),
    "all else merged": lambda: merged(b"E1:XFD1048576"),
    "a million empty rows": lambda: results(
        b"province,armies,\r\n5,4,\r\n" + b",,\r\n" * 1_048_575
    ),
    "those in a workbook": lambda: workbook(
        b"".join(b'<row r="%d" ht="15" customHeight="1"/>' % n for n in range(3, 1_048_577))
    ),
}
OVERSIZED = {
    "7.5 million empty cells": lambda: workbook((b"<row>" + b"<c/>" * 7500 + b"</row>") * 1000),
    "100 MB unpacked": lambda: workbook(b" " * 100_000_000),
    "far cells in a workbook": lambda: workbook(
        b"".join(b'<row r="%d"><c r="XFD%d"><v>1</v></c></row>' % (n, n) for n in range(3, 999))
    ),
    "16 MB of line ends": lambda: results(b"\n" * 16_000_000),
    "a million results": lambda: results(b"5: armies 4\n" * 1_000_000),
    "one line of 16 MB": lambda: results(b"province,armies\n" + b"5," * 8_000_000),
    "a map of 8 million lines": lambda: text_file(
        "m", "a\n" * 8_000_000, "new", "n.yaml", "--map", "m"
    ),
    "400,000 provinces": huge_board,
    "an mbox of over 200 MB": huge_mbox,
    "an mbox of 150,000 mails": lambda: text_file(
        "mbox", MAIL * 150_000, "check", "g.yaml", "mbox"
    ),
    "a hub of 5,000": lambda: hub(5000),
}
