"""The README's picture of the table. To draw it again: python -m tests.docs.picture"""

import io
import os
from unittest.mock import patch

from rich.console import Console
from rich.text import Text

from robotturn import plan_turn, read_board
from robotturn.pages.orders import table_page
from robotturn.render.terminal import PIPE_WIDTH, as_table
from tests.helpers import ROOT, SAMPLES

PICTURE = ROOT / "docs" / "table.svg"
# rich's own template loads a font from the web.
_TEMPLATE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
<style>
.{unique_id}-matrix {{
    font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace;
    font-size: {char_height}px;
}}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g>
</svg>
"""


class Terminal(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


def on_terminal(page, width, colour=True):
    settings = {"COLUMNS": str(width), "TERM": "xterm", "NO_COLOR": "" if colour else "1"}
    with patch.dict(os.environ, settings):
        return as_table(page, Terminal())


def svg():
    board = read_board(SAMPLES / "frost.yaml")
    drawn = on_terminal(table_page(board, plan_turn(board)), PIPE_WIDTH)
    console = Console(file=io.StringIO(), width=PIPE_WIDTH, record=True)
    console.print(Text.from_ansi(drawn.rstrip()), soft_wrap=True)
    return console.export_svg(
        title="robotturn next games/frost.yaml", code_format=_TEMPLATE, unique_id="table"
    )


if __name__ == "__main__":
    PICTURE.write_text(svg(), encoding="utf-8")
