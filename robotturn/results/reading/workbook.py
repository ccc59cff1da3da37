"""The tabs of an .xlsx workbook, as rows of the text that they show.

openpyxl's usual load makes a cell for each one in a merged range, and its read-only sheets do not
say what is hidden. The parser beneath both has all that is needed.
"""

import io
import re
import warnings
from bisect import bisect_right
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from robotturn.formats.text_files import tidy
from robotturn.game.faults import Fault, Refused
from robotturn.results.reading.rows import UNCALCULATED, Row, Unseen, row_of

_MOST_UNPACKED = 64 * 1024 * 1024
_MOST_CELLS = 300_000
_MOST_TAGS = 8 * _MOST_CELLS  # of XML, whatever they stand for
_MOST_WITH_GAPS = 2_000_000
_HIDDEN, _STRUCK, _MAY_BE_STRUCK = "hidden", "struck out", "perhaps struck out by a rule"


class _TooLarge(Exception):
    """Which limit it is over."""


def read_tabs(data: bytes, file: str) -> tuple[dict[str, list[Row]], set[str]]:
    """Those that hold anything, and the titles of the hidden ones. Raises Refused."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and drawings, which are not read
            packed, is_by_script = _without_empty_cells(data)
            book = openpyxl.load_workbook(packed, read_only=True, keep_links=False, rich_text=True)
            tabs = {tab.title: _Tab(tab, is_by_script).rows() for tab in book.worksheets}
    except _TooLarge as limit:
        told = f"this workbook is over the limit of {limit}; save the turn's tab as CSV"
        raise Refused(Fault(told, file)) from None
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise Refused(Fault("this workbook is damaged; save it again, or as CSV", file)) from None
    hidden = {tab.title for tab in book.worksheets if tab.sheet_state != "visible"}
    return {title: rows for title, rows in tabs.items() if rows}, hidden


def _without_empty_cells(data: bytes) -> tuple[io.BytesIO, bool]:
    """Spreadsheets save millions that have only a format. Also whether the workbook asks to be
    calculated when it is opened, which openpyxl takes to be so of all."""
    packed, cells, tags = io.BytesIO(), 0, 0
    with ZipFile(io.BytesIO(data)) as old, ZipFile(packed, "w") as new:
        if sum(part.file_size for part in old.infolist()) > _MOST_UNPACKED:
            raise _TooLarge("64 MB, unpacked")
        for name in (name for name in old.namelist() if name.endswith((".xml", ".rels"))):
            xml = old.read(name)
            # Where one does not give its place, the empty ones before it do.
            if not (re.search(rb"<c(?! r=)[ />]", xml) or re.search(rb"<row(?! r=)[ />]", xml)):
                xml = re.sub(rb"<c r=[^>]{1,999}/>", b"", xml)
                xml = re.sub(rb"<row r=[^>]{1,999}>(?:(?<=/>)|</row>)", b"", xml)
            if not name.endswith("calcChain.xml"):
                cells += xml.count(b"<c ") + xml.count(b"<c>") + xml.count(b"<c/>")
                tags += xml.count(b"<")
            if cells > _MOST_CELLS or tags > _MOST_TAGS:
                raise _TooLarge(f"{_MOST_CELLS:,} cells")
            new.writestr(name, xml)
        is_by_script = re.search(rb"fullCalcOnLoad=.(?:1|true)", old.read("xl/workbook.xml"))
    return packed, bool(is_by_script)


class _Tab(WorkSheetParser):
    def __init__(self, tab: Any, is_by_script: bool) -> None:
        book = tab.parent
        dates = book.epoch, book._date_formats, book._timedelta_formats
        super().__init__(tab._get_source(), tab._shared_strings, True, *dates, rich_text=True)
        self.tab = tab
        self.is_by_script = is_by_script

    def parse_cell(self, element: Any) -> Any:
        return ReadOnlyCell(self.tab, **super().parse_cell(element)), element.findtext(FORMULA_TAG)

    def rows(self) -> list[Row]:
        filled: dict[int, dict[int, tuple[str, Any]]] = {}
        parsed: Any = self.parse()
        for cell, formula in (pair for _, row in parsed for pair in row):
            if text := self._text(cell, formula):
                filled.setdefault(cell.row, {})[cell.column] = text, cell
        numbers = sorted(filled)
        size = sum(map(max, filled.values()))
        for merged in self.merged_cells.mergeCell if self.merged_cells else ():
            column, ends = merged.min_col, (merged.min_row, merged.max_row)
            if size <= _MOST_WITH_GAPS and (shared := filled.get(merged.min_row, {}).get(column)):
                for number in numbers[slice(*(bisect_right(numbers, end) for end in ends))]:
                    size += max(column - max(filled[number]), 1)
                    filled[number][column] = shared
        if size > _MOST_WITH_GAPS:
            raise _TooLarge(f"{_MOST_WITH_GAPS:,} cells in a tab, with the gaps between them")
        hidden = {
            column
            for about in self.column_dimensions.values()
            if _is_hidden(about, "width")
            for column in range(int(about["min"]), min(int(about["max"]), 2**14) + 1)
        }
        styles = self.tab.parent._differential_styles
        ruled = [
            area
            for formatting in self.formatting
            if any(r.dxfId is not None and _strikes(styles[r.dxfId].font) for r in formatting.rules)
            for area in formatting.sqref
        ]
        return [self._row(number, filled[number], hidden, ruled) for number in numbers]

    def _row(
        self, number: int, cells: dict[int, tuple[str, Any]], hidden: set[int], ruled: list[Any]
    ) -> Row:
        texts, unseen = [""] * max(cells), {}
        is_hidden = _is_hidden(self.row_dimensions.get(str(number), {}), "ht")
        ruled = [area for area in ruled if area.min_row <= number <= area.max_row]
        for column, (text, cell) in cells.items():
            texts[column - 1] = text
            runs = cell.value if isinstance(cell.value, CellRichText) else ()
            if is_hidden or column in hidden or cell.number_format == ";;;":
                how = _HIDDEN
            elif _strikes(cell.font) or any(_strikes(getattr(run, "font", None)) for run in runs):
                how = _STRUCK
            elif any(area.min_col <= column <= area.max_col for area in ruled):
                how = _MAY_BE_STRUCK
            else:
                continue
            unseen[column - 1] = Unseen(f"{get_column_letter(column)}{number}", how)
        return row_of(number, texts)._replace(unseen=unseen)

    def _text(self, cell: Any, formula: str | None) -> str:
        value = cell.value
        # A formula that gives empty text keeps the type of text. A script leaves nothing, or 0.
        is_left_out = value is None or (self.is_by_script and value == 0)
        if formula is not None and cell.data_type == "n" and is_left_out:
            return UNCALCULATED
        if type(value) not in (int, float):
            return "" if value is None else tidy(str(value)).strip()
        # Some spreadsheets keep a typed +4 as a formula. =+13+2 could add or set, so is no figure.
        if formula and re.fullmatch(r"\+[\d.+*/() -]+", formula):
            return formula
        shown = re.sub(r"\[.*?\]|[_*].|[Ee]\+", "", cell.number_format.partition(";")[0])
        return f"{value:+.15g}" if "+" in shown else f"{value:.15g}"


def _is_hidden(about: Any, size: str) -> bool:
    return about.get("hidden") in ("1", "true") or float(about.get(size, 1)) == 0


def _strikes(font: Any) -> bool:
    return bool(font and font.strike)
