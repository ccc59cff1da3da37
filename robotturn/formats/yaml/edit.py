"""Changes single values in a YAML text, and leaves every other character as it is.

ruamel.yaml keeps comments, but not the spacing inside braces by which boards are lined up.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from robotturn.formats.fields import keyword
from robotturn.formats.yaml.load import Loader
from robotturn.formats.yaml.write import inline

Position = tuple[int, int]  # line and column, from 0


class Node(NamedTuple):
    event: Any  # the first of it
    end: Position
    parts: "list[Node]"  # of a mapping, keys and values in turn

    @property
    def start(self) -> Position:
        return self.event.start_mark.line, self.event.start_mark.column

    @property
    def text(self) -> str:
        return str(getattr(self.event, "value", f"[{self.parts[0].text}]" if self.parts else ""))

    @property
    def pairs(self) -> "Iterator[tuple[Node, Node]]":
        return zip(self.parts[::2], self.parts[1::2], strict=False)

    def get(self, key: str) -> "Node | None":
        return next((value for typed, value in self.pairs if keyword(typed.text) == key), None)

    def entries(self) -> "dict[str | int, Node]":
        """By key as typed; for a list, by index."""
        if isinstance(self.event, yaml.SequenceStartEvent):
            return dict(enumerate(self.parts))
        return {key.text: value for key, value in self.pairs}


class Editor:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.root = _tree(text)
        self.is_json = text.lstrip().startswith("{") and bool(self.root.parts[0].event.style)
        self._edits: list[tuple[Position, Position, str]] = []

    def set(self, mapping: Node, values: Mapping[str, Any]) -> None:
        new = []
        for key, value in values.items():
            written = self._written(value)
            if (node := mapping.get(key)) is None:
                new.append(f"{self._written(key)}: {written}")
                continue
            is_anchored = node.event.anchor and not isinstance(node.event, yaml.AliasEvent)
            lead = f"&{node.event.anchor} " if is_anchored else " " * (node.start == node.end)
            self._edits.append((node.start, node.end, lead + written))
        if not new:
            return
        if isinstance(mapping.event, yaml.AliasEvent):
            merged = f"{{<<: *{mapping.event.anchor}, {', '.join(new)}}}"
            self._edits.append((mapping.start, mapping.end, merged))
        elif mapping.event.flow_style:
            end = mapping.parts[-1].end
            self._edits.append((end, end, "".join(f", {pair}" for pair in new)))
        else:
            self._add_lines(mapping, new)

    def edited(self) -> list[str | None]:
        """What stands in place of each line: it may be several lines, or None."""
        lines: list[str | None] = list(self.lines)
        for (first, start), (last, end), text in sorted(self._edits, reverse=True):
            lines[first] = (lines[first] or "")[:start] + text + (lines[last] or "")[end:]
            lines[first + 1 : last + 1] = [None] * (last - first)
        return lines

    def _add_lines(self, mapping: Node, pairs: list[str]) -> None:
        first = mapping.parts[0].start
        indent = " " * first[1]
        short = [key.start[0] for key, value in mapping.pairs if key.start[0] == value.end[0]]
        if short:
            end = short[-1], len(self.lines[short[-1]])
            self._edits.append((end, end, "".join(f"\n{indent}{pair}" for pair in pairs)))
        else:
            self._edits.append((first, first, "".join(f"{pair}\n{indent}" for pair in pairs)))

    def _written(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self.is_json else inline(value)


def _tree(text: str) -> Node:
    stack: list[tuple[Any, list[Node]]] = [(None, [])]
    next_event = Loader(text).get_event
    while len(stack) > 1 or not stack[0][1]:
        event = next_event()
        end = event.end_mark.line, event.end_mark.column
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append((event, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            first, parts = stack.pop()
            stack[-1][1].append(Node(first, end if first.flow_style else parts[-1].end, parts))
        elif isinstance(event, yaml.NodeEvent):
            stack[-1][1].append(Node(event, end, []))
    return stack[0][1][0]
