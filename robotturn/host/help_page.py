"""The players' page of the manual, for a mail."""

from collections.abc import Iterator
from importlib.resources import files

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from robotturn.host.pages import words_of
from robotturn.views.page import GAP, Line, Page, item


def help_page() -> Page:
    text = files("robotturn.views").joinpath("players.md").read_text("utf-8")
    _title, *blocks = SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).children
    page: Page = []
    for block in blocks:
        page += [GAP, *_lines(block)]
    return page


def _lines(block: SyntaxTreeNode) -> Iterator[Line]:
    if block.type == "fence":  # a reply must not seem to give the example's orders
        yield from words_of(block.content.splitlines())
    elif block.type == "table":
        for row in block.children[-1].children:
            yield item(" - ".join(map(_words, row.children)))
    elif block.type == "bullet_list":
        yield from (item(_words(point)) for point in block.children)
    else:
        yield Line(_words(block), "bold" if block.type == "heading" else "")


def _words(node: SyntaxTreeNode) -> str:
    if node.type == "code_inline":
        return f"'{node.content}'"
    if node.type == "softbreak":
        return " "
    return node.content if node.type == "text" else "".join(map(_words, node.children))
