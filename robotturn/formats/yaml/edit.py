"""Changes single values in a YAML text, and leaves every other character as it is.

ruamel.yaml keeps comments, but not the spacing inside braces by which boards are lined up.
"""

import json
import re
from collections.abc import Container, Iterator, Mapping
from typing import Any

from robotturn.formats.yaml import ODD_BREAK
from robotturn.formats.yaml.tree import Node, Position, tree
from robotturn.formats.yaml.write import inline


class Editor:
    def __init__(self, text: str, encoding: str) -> None:
        text = re.sub(ODD_BREAK, " ", text)
        self.lines = text.split("\n")
        self.encoding = encoding
        self.root = tree(text)
        line, column = self.root.parts[0].start
        self.is_json = self.root.is_flow and self.lines[line][column] in "\"'"
        self._edits: list[tuple[Position, Position, str]] = []

    def set(self, mapping: Node, values: Mapping[str, Any], needless: Container[str] = ()) -> None:
        """A `needless` key is taken out, where the layout allows it."""
        new = []
        for key, value in values.items():
            if (pair := mapping.pair(key)) is None:
                new.append(f"{self._written(key)}: {self._written(value)}")
            elif key not in needless or not self._remove(mapping, *pair):
                self._replace(*pair, self._written(value))
        if not new:
            return
        if mapping.kind == "alias":
            merged = f"{{<<: *{mapping.anchor}, {', '.join(new)}}}"
            self._edits.append((mapping.start, mapping.end, merged))
        elif not mapping.is_flow:
            self._add_lines(mapping, new)
        elif mapping.parts:
            self._insert(self._end_of(*mapping.parts[-2:]), "".join(f", {pair}" for pair in new))
        else:
            self._insert((mapping.end[0], mapping.end[1] - 1), ", ".join(new))

    def edited(self) -> list[str | None]:
        """What stands in place of each line: it may be several lines, or None."""
        lines: list[str | None] = list(self.lines)
        edits = sorted(self._edits, key=lambda edit: edit[:2])
        # From the end, so that places stay true. Of two at one place, the earlier ends up first.
        for (first, start), (last, end), text in reversed(edits):
            line = (lines[first] or "")[:start] + text + (lines[last] or "")[end:]
            lines[first] = line if line.strip() else None
            lines[first + 1 : last + 1] = [None] * (last - first)
        return lines

    def _replace(self, key: Node, value: Node, written: str) -> None:
        if value.anchor and value.kind != "alias":
            written = f"&{value.anchor} {written}"
        is_block = value.kind in ("list", "mapping") and not value.is_flow
        if value.start == value.end:
            colon = self._after_colon(key)
            self._insert(colon or key.end, f" {written}" if colon else f": {written}")
        elif not is_block and (value.kind == "scalar" or value.start[0] == value.end[0]):
            self._edits.append((value.start, value.end, written))
        else:
            # Line by line, so that the comments between the items stay.
            spans = list(self._spans(value))
            if is_block and value.start[0] > key.end[0]:
                self._insert(self._after_colon(key) or key.end, f" {written}")
            else:
                self._edits.append((*spans.pop(0), written))
            self._edits += ((*span, "") for span in spans)

    def _remove(self, mapping: Node, key: Node, value: Node) -> bool:
        index = mapping.parts.index(key)
        if not index or value.anchor or key.start[0] != value.end[0] or value.start == value.end:
            return False
        start = self._end_of(*mapping.parts[index - 2 : index]) if mapping.is_flow else key.start
        if start[0] != key.start[0]:
            return False
        self._edits.append((start, value.end, ""))
        return True

    def _spans(self, value: Node) -> Iterator[tuple[Position, Position]]:
        """What a value takes of each of its lines."""
        for number in range(value.start[0], value.end[0] + 1):
            line = self.lines[number]
            start = value.start[1] if number == value.start[0] else len(line) - len(line.lstrip())
            comment = re.search(r"(?:^|\s+)#", line[start:])
            end = start + comment.start() if comment else len(line)
            yield (number, start), (number, value.end[1] if number == value.end[0] else end)

    def _after_colon(self, key: Node) -> Position | None:
        line, column = key.end
        colon = re.match(r"\s*:", self.lines[line][column:])
        return (line, column + colon.end()) if colon else None

    def _end_of(self, key: Node, value: Node) -> Position:
        """An empty value's own place may be as late as the next line."""
        return value.end if value.start != value.end else self._after_colon(key) or key.end

    def _add_lines(self, mapping: Node, pairs: list[str]) -> None:
        first = mapping.parts[0].start
        indent = " " * first[1]
        short = [
            k.start[0] for k, value in mapping.pairs if k.start[0] == self._end_of(k, value)[0]
        ]
        if short:
            end = short[-1], len(self.lines[short[-1]])
            self._insert(end, "".join(f"\n{indent}{pair}" for pair in pairs))
        else:
            self._insert(first, "".join(f"{pair}\n{indent}" for pair in pairs))

    def _insert(self, place: Position, text: str) -> None:
        self._edits.append((place, place, text))

    def _written(self, value: Any) -> str:
        text = json.dumps(value, ensure_ascii=False) if self.is_json else inline(value)
        is_in_alphabet = text.encode(self.encoding, "ignore").decode(self.encoding) == text
        return text if is_in_alphabet else json.dumps(value)
