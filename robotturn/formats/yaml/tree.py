"""Where each value stands in a YAML text. This reads it again, so only faults and edits pay.

`yaml.compose` would lose the anchors and the place of each alias, which an edit needs.
"""

import sys
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import yaml

from robotturn.formats.fields import keyword
from robotturn.formats.yaml.load import Loader

Position = tuple[int, int]  # line and column, from 0


class Node(NamedTuple):
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: Position
    end: Position
    text: str = ""
    anchor: str | None = None
    is_flow: bool = False
    parts: "Sequence[Node]" = ()  # of a mapping, keys and values in turn
    original: "Node | None" = None  # of an alias

    @property
    def pairs(self) -> "Iterator[tuple[Node, Node]]":
        return zip(self.parts[::2], self.parts[1::2], strict=False)

    def pair(self, key: str) -> "tuple[Node, Node] | None":
        return next((pair for pair in self.pairs if keyword(pair[0].text) == key), None)

    def get(self, key: str) -> "Node | None":
        pair = self.pair(key)
        return pair[1] if pair else None

    def entries(self) -> "dict[str | int, tuple[Node, Node]]":
        """Each key and its value, by the key as typed. An item of a list is its own key."""
        if self.kind == "list":
            return {index: (part, part) for index, part in enumerate(self.parts)}
        return {key.text: (key, value) for key, value in reversed(list(self.pairs))}


def tree(text: str) -> Node:
    """The first document of a text that is known to parse."""
    anchors: dict[str | None, Node] = {}
    opened: list[tuple[Any, list[Node]]] = []
    event: Any
    for event in yaml.parse(text, Loader=Loader):
        if isinstance(event, yaml.ScalarEvent):
            node = Node("scalar", *_span(event), sys.intern(event.value), event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, []))
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            node = _collection(*opened.pop(), event)
        elif isinstance(event, yaml.AliasEvent):
            original = anchors[event.anchor]
            node = Node("alias", *_span(event), original.text, event.anchor, original=original)
        else:
            continue
        if not opened:
            return node
        opened[-1][1].append(node)
        if node.anchor and not node.original:
            anchors[node.anchor] = node
    return Node("scalar", (0, 0), (0, 0))


class Places:
    def __init__(self, text: str) -> None:
        self._root = tree(text)
        self._entries: dict[int, dict[str | int, tuple[Node, Node]]] = {}

    def find(self, path: Sequence[str | int], on_key: bool) -> Position:
        """Where the path leads, or the last key on the way that exists; counted from 1."""
        key = value = self._root
        for step in path:
            if (entry := self._entry(value, step)) is None:
                on_key = True
                break
            key, value = entry
        node = key if on_key else value
        line, column = (node.original or node).start
        return line + 1, column + 1

    def _entry(self, node: Node, step: str | int) -> tuple[Node, Node] | None:
        node = node.original or node
        if id(node) not in self._entries:
            self._entries[id(node)] = node.entries()
        if entry := self._entries[id(node)].get(step):
            return entry
        if node.kind != "mapping":
            return None
        if entry := node.pair(str(step)):
            return entry
        merged = node.get("<<")
        sources = () if not merged else merged.parts if merged.kind == "list" else [merged]
        return next(filter(None, (self._entry(source, step) for source in sources)), None)


def _collection(first: Any, parts: list[Node], last: Any) -> Node:
    is_list = isinstance(first, yaml.SequenceStartEvent)
    return Node(
        "list" if is_list else "mapping",
        _span(first)[0],
        _span(last)[1] if first.flow_style else parts[-1].end,
        f"[{parts[0].text}]" if is_list and len(parts) == 1 else "",  # a name such as [red]
        first.anchor,
        bool(first.flow_style),
        parts,
    )


def _span(event: Any) -> tuple[Position, Position]:
    start, end = event.start_mark, event.end_mark
    return (start.line, start.column), (end.line, end.column)
