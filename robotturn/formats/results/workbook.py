"""The tabs of an .xlsx workbook, as rows of text."""

import io
import warnings
import zipfile
from typing import Any

import openpyxl

from robotturn.formats.results.rows import UNCALCULATED, Row, row_of
from robotturn.formats.text_files import MAX_BYTES, tidy
from robotturn.game.faults import Fault, Refused

_MOST_UNPACKED = 2 * MAX_BYTES
_MOST_CELLS = 2_000_000


def read_tabs(data: bytes, file: str) -> tuple[dict[str, list[Row]], set[str]]:
    """Those that hold anything, and the titles of the hidden ones. Raises Refused."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            size = sum(part.file_size for part in packed.infolist())
        books = [_load(data, values) for values in (True, False) if size <= _MOST_UNPACKED]
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise Refused(Fault("this workbook is damaged; save it again, or as CSV", file)) from None
    if not books:
        raise Refused(Fault("this workbook is too large; save the turn's tab as CSV", file))
    values, formulas = books
    tabs = {tab.title: _rows(tab, formulas[tab.title], file) for tab in values.worksheets}
    hidden = {tab.title for tab in values.worksheets if tab.sheet_state != "visible"}
    return {title: rows for title, rows in tabs.items() if rows}, hidden


def _load(data: bytes, values: bool) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and drawings, which are not read
        return openpyxl.load_workbook(io.BytesIO(data), data_only=values, keep_links=False)


def _rows(tab: Any, formulas: Any, file: str) -> list[Row]:
    # iter_rows would make a cell for every gap, up to a stray one in the far corner.
    cells = {
        place: text
        for place, cell in tab._cells.items()
        if (text := _text(cell, formulas._cells.get(place)))
    }
    for merged in tab.merged_cells.ranges:
        if shared := cells.get((merged.min_row, merged.min_col)):
            below = range(merged.min_row, merged.max_row + 1)
            cells |= {(row, merged.min_col): shared for row in below}
    numbers = sorted({row for row, _ in cells})
    width = max((column for _, column in cells), default=0)
    if len(numbers) * width > _MOST_CELLS:
        raise Refused(Fault("this workbook is too large; save the turn's tab as CSV", file))
    return [row_of(n, [cells.get((n, c), "") for c in range(1, width + 1)]) for n in numbers]


def _text(cell: Any, formula: Any) -> str:
    if cell.value is None:
        # A formula that gives empty text keeps the type of text; one never worked out has none.
        is_uncalculated = formula is not None and formula.data_type == "f" and cell.data_type == "n"
        return UNCALCULATED if is_uncalculated else ""
    return f"{cell.value:.15g}" if isinstance(cell.value, float) else tidy(str(cell.value)).strip()
