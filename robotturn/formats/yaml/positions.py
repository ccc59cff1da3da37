"""The line and column of a value. This reads the text again, so only faults pay for it."""

from typing import Any

import yaml

from robotturn.formats.fields import keyword
from robotturn.formats.yaml.load import Loader

Position = tuple[int, int]


class Place:
    __slots__ = ("children", "position", "text")

    def __init__(self, position: Position, text: str = "") -> None:
        self.position = position
        self.text = text
        # By key or index: where the key stands, and the value.
        self.children: dict[str | int, tuple[Position, Place]] | None = None

    def find(self, path: tuple[str | int, ...], on_key: bool) -> Position:
        """Where the path leads, or the last key on the way that exists."""
        place, key_position = self, self.position
        for step in path:
            if (child := place._child(step)) is None:
                return key_position
            key_position, place = child
        return key_position if on_key else place.position

    def _child(self, step: str | int) -> "tuple[Position, Place] | None":
        children = self.children or {}
        if step in children:
            return children[step]
        for key, child in children.items():
            if isinstance(key, str) and keyword(key) == step:
                return child
        if "<<" in children:
            merged = children["<<"][1]
            sources = [merged, *(s for k, (_, s) in (merged.children or {}).items() if k == 0)]
            return next(filter(None, (source._child(step) for source in sources)), None)
        return None


def positions_of(text: str) -> Place:
    """The places of the first document of a text that is known to parse."""
    anchors: dict[str, Place] = {}
    stack: list[tuple[Place, bool, list[Place]]] = []
    event: Any
    for event in yaml.parse(text, Loader=Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            place = _closed(*stack.pop())
        elif isinstance(event, yaml.AliasEvent):
            place = anchors[event.anchor or ""]
        elif isinstance(event, yaml.NodeEvent):
            mark: Any = event.start_mark
            place = Place((mark.line + 1, mark.column + 1), getattr(event, "value", ""))
            if event.anchor:
                anchors[event.anchor] = place
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append((place, isinstance(event, yaml.MappingStartEvent), []))
                continue
        else:
            continue
        if not stack:
            return place
        stack[-1][2].append(place)
    return Place((1, 1))


def _closed(place: Place, is_mapping: bool, parts: list[Place]) -> Place:
    if is_mapping:
        place.children = {}
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            place.children.setdefault(key.text, (key.position, value))
    else:
        place.children = {index: (part.position, part) for index, part in enumerate(parts)}
        place.text = f"[{parts[0].text}]" if len(parts) == 1 else ""
    return place
