"""YAML as dicts, lists and text. Types are the schema's business, so `No` and `010` stay as typed.

This loops over the parser's events, which is several times faster than loading, and lets size and
depth be counted before they do harm.
"""

from typing import Any, NamedTuple

import yaml
from yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
    StreamEndEvent,
)

from robotturn.formats.fields import Quoted, bracketed, keyword, lookup
from robotturn.formats.text_files import decode
from robotturn.formats.yaml import MAX_DEPTH, MAX_VALUES, TOO_DEEP
from robotturn.game.board import MAX_PLAYERS, MAX_PROVINCES
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import quoted

_LOOK_EVERY = 100_000  # values
MOST_ENTRIES = {"provinces": MAX_PROVINCES, "players": MAX_PLAYERS}
_STANDARD_TAG = "tag:yaml.org,2002:"

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Document(NamedTuple):
    file: str
    text: str
    root: Any
    faults: list[Fault]
    warnings: list[Fault]

    def get(self, key: str) -> Any:
        return lookup(self.root, key)


def load(data: bytes, file: str) -> Document:
    """Refuses what is not YAML at all; lesser faults are left in the document."""
    text, warnings = decode(data, file)
    try:
        return Document(file, text, *_Composer(file).compose(text), warnings)
    except yaml.YAMLError:
        from robotturn.formats.yaml import syntax_errors

    text = syntax_errors.repaired(text)
    try:
        return Document(file, text, *_Composer(file).compose(text), warnings)
    except yaml.YAMLError:
        raise Refused(*syntax_errors.faults(text, file, Loader)) from None


class _Composer:
    def __init__(self, file: str) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, depth

    def compose(self, text: str) -> tuple[Any, list[Fault]]:
        next_event = Loader(text).get_event
        documents: list[Any] = []
        stack: list[tuple[Any, Any, bool, Any]] = []
        node: Any = documents
        key: Any = None
        value: Any
        in_mapping = False
        values, next_look = 0, _LOOK_EVERY
        while True:
            event = next_event()
            kind = type(event)
            if kind is ScalarEvent:
                value = Quoted(event.value) if event.style else event.value
                if event.anchor or event.tag:
                    value = _as_tagged(value, event.tag)
                    self.marked(event, value)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                stack.append((node, key, in_mapping, event))
                if len(stack) > MAX_DEPTH:
                    raise Refused(self.at(event, TOO_DEEP))
                in_mapping = kind is MappingStartEvent
                node = {} if in_mapping else []
                key = None
                continue
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                value = self.merged(node, stack[-1][3]) if in_mapping and "<<" in node else node
                node, key, in_mapping, event = stack.pop()
                if event.anchor or event.tag:
                    self.marked(event, value)
            elif kind is AliasEvent:
                value, size = self.aliased(event, len(stack))
                values += size - 1
            elif kind is StreamEndEvent or (kind is DocumentStartEvent and documents):
                if kind is DocumentStartEvent:
                    self.second_document(event, next_event)
                return (documents[0] if documents else ""), self.faults
            else:
                continue
            if not in_mapping:
                node.append(value)
            elif key is None:
                plain = kind is ScalarEvent and value not in node
                key = value if plain else self.odd_key(event, value, node)
                continue
            else:
                if key is not _SKIPPED:
                    node[key] = value
                key = None
            values += 1
            if values > next_look:
                self.check_size(event, values, [*stack, (node, key)])
                next_look = min(values + _LOOK_EVERY, MAX_VALUES)

    def check_size(self, event: Any, values: int, opened: list[tuple[Any, ...]]) -> None:
        """Now, since a huge board would be slow to read to its end."""
        if values > MAX_VALUES:
            message = "the file is over the limit of 1,000,000 values, with anchors expanded"
            raise Refused(self.at(event, message))
        if len(opened) > 2 and isinstance(section := opened[1][1], str):
            most = MOST_ENTRIES.get(keyword(section), MAX_VALUES)
            if len(opened[2][0]) > most:
                raise Refused(self.at(event, f"the {section} are over the limit of {most:,}"))

    def at(self, event: Any, message: str) -> Fault:
        return Fault(message, self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def marked(self, event: Any, value: Any) -> None:
        if event.anchor:
            self.anchors[event.anchor] = (value, *_measure(value))
        tagged = event.tag and not event.tag.startswith(_STANDARD_TAG)
        if tagged or (event.anchor and value == ""):
            sign = "!" if tagged else "&"
            self.faults.append(self.at(event, f"text that starts with {sign} needs quotes"))

    def aliased(self, event: Any, depth: int) -> tuple[Any, int]:
        if event.anchor not in self.anchors:
            message = (
                f"no anchor {quoted('&' + event.anchor)} is complete above this line; "
                "text that starts with * needs quotes"
            )
            raise Refused(*self.faults, self.at(event, message))
        value, size, own_depth = self.anchors[event.anchor]
        if depth + own_depth > MAX_DEPTH:
            raise Refused(self.at(event, TOO_DEEP))
        return value, size

    def odd_key(self, event: Any, value: Any, mapping: dict[str, Any]) -> Any:
        key = value if isinstance(value, str) else bracketed(value)
        if key is None:
            message = "a key must be a name or a number; put it in quotes, or mend the brackets"
        elif key in mapping:
            message = f"{quoted(key)} is given twice; keep one"
            if key.isdigit() and mapping[key] == "":
                return _SKIPPED  # the tail of 1,000,000 inside braces, which the schema explains
        else:
            return key
        self.faults.append(self.at(event, message))
        return _SKIPPED

    def merged(self, mapping: dict[str, Any], event: Any) -> dict[str, Any]:
        sources = mapping.pop("<<")
        present = set(map(keyword, mapping))
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                self.faults.append(self.at(event, "<< needs a mapping, as in <<: *plain"))
                continue
            mapping.update({k: v for k, v in source.items() if keyword(k) not in present})
            present.update(map(keyword, source))
        return mapping

    def second_document(self, start: Any, next_event: Any) -> None:
        while type(event := next_event()) is not StreamEndEvent:
            if getattr(event, "value", "") or type(event) in _OPENERS:
                message = "a second document starts here; remove the --- or split the file"
                self.faults.append(self.at(start, message))
                return


_SKIPPED = object()
_OPENERS = (MappingStartEvent, SequenceStartEvent, AliasEvent)


def _as_tagged(value: Any, tag: str | None) -> Any:
    """Tools that write every value in quotes say with a tag which of them are no text."""
    if not isinstance(value, str) or not tag or not tag.startswith(_STANDARD_TAG):
        return value
    kind = tag.removeprefix(_STANDARD_TAG)
    return "null" if kind == "null" else Quoted(value) if kind == "str" else str(value)


def _measure(value: Any) -> tuple[int, int]:
    """How many values it holds, and how deep."""
    if isinstance(value, str):
        return 1, 0
    parts = [_measure(part) for part in (value.values() if isinstance(value, dict) else value)]
    return 1 + sum(size for size, _ in parts), 1 + max((depth for _, depth in parts), default=0)
