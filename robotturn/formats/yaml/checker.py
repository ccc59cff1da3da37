"""Reads a document's mappings by a schema, and collects every fault on the way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from robotturn.formats import fields
from robotturn.formats.fields import InvalidValue, Reader, is_blank, keyword, shown
from robotturn.formats.yaml.load import MOST_ENTRIES, Document
from robotturn.game.board import FORMAT
from robotturn.game.faults import MOST_FAULTS, Fault, Refused
from robotturn.game.words import advice, listing, nearest, quoted

Path = tuple[str | int, ...]
Schema = Mapping[str, Reader]
_Hint = Callable[[str, Any], str | None]
Remark = tuple[Path, str, bool]  # where, what, and whether it is about the key


class Checker:
    def __init__(self, document: Document, misplaced: _Hint | None = None) -> None:
        """`misplaced` may know where an unknown key at the top belongs."""
        self.document = document
        self._misplaced = misplaced
        self._faults: list[Remark] = []
        self._warnings: list[Remark] = []
        self._failed: set[Path] = set()

    def fault(self, path: Path, message: str, on_key: bool = False) -> None:
        self._faults.append((path, message, on_key))
        if len(self._faults) >= MOST_FAULTS:
            last = Fault(f"stopped after {MOST_FAULTS:,} faults", self.document.file)
            raise Refused(*self.refusal().faults, last)

    def warn(self, path: Path, message: str, on_key: bool = False) -> None:
        self._warnings.append((path, message, on_key))

    def failed(self, path: Path) -> bool:
        """Whether this key has a fault already, so that its absence needs no second one."""
        return path in self._failed

    def refusal(self) -> Refused:
        return Refused(*self.placed(self._faults, self.document.faults))

    def finish(self) -> None:
        if self._faults or self.document.faults:
            raise self.refusal()

    def warnings(self) -> list[Fault]:
        return self.placed(self._warnings, self.document.warnings)

    def top(self, schema: Schema, what: str, required: tuple[str, ...]) -> dict[str, Any]:
        """The top-level fields. A later format is refused first: its keys are not our faults."""
        root = self.document.root
        if not isinstance(root, dict):
            found = "the file is empty" if is_blank(root) else f"the file holds {shown(root)}"
            self.fault((), f"{found}; {what} needs the keys {listing(required)}")
            raise self.refusal()
        typed = self.document.get("format")
        if typed is not None and (self.read(typed, ("format",), "", fields.positive) or 0) > FORMAT:
            message = f"format {typed} is newer than this robotturn reads; upgrade robotturn"
            self._faults = [(("format",), message, False)]
            raise self.refusal()
        return self.fields(root, (), {**schema, "format": fields.as_is}, "", required)

    def read(self, value: Any, path: Path, owner: str, read: Reader) -> Any:
        """One value, or None after a fault."""
        try:
            return read(value)
        except InvalidValue as invalid:
            self.fault(path, _about(owner, f"{path[-1]} {invalid}"))
            return None

    def fields(
        self, node: Any, path: Path, schema: Schema, owner: str, required: tuple[str, ...] = ()
    ) -> dict[str, Any]:
        """The good values of a mapping, by their proper keys. Where the schema has `notes`,
        that key holds them and the `x-` keys as pairs."""
        found: dict[str, Any] = {}
        if type(node) is not dict:
            if not is_blank(node):
                example = next(iter(required or schema))
                message = f"needs keys, as in {{{example}: ...}}, not {shown(node)}"
                self.fault(path, f"{owner} {message}")
                self._failed.update((*path, key) for key in schema)
                return found
            node = {}
        for typed, value in node.items():
            key = typed
            if key not in schema or key in found or key == "notes":
                key = self._odd_key(typed, node, path, schema, owner, found)
                if key is None:
                    continue
            try:
                found[key] = schema[key](value)
            except InvalidValue as invalid:
                self._failed.add((*path, key))
                self.fault((*path, typed), _about(owner, f"{key} {invalid}"), on_key=value == "")
        for key in required:
            if key not in found and not self.failed((*path, key)):
                self.fault(path, _about(owner, f"{key} is missing; add it"), on_key=True)
        return found

    def ensure_within_limit(self, node: Any, section: str) -> None:
        if isinstance(node, dict | list) and len(node) > (most := MOST_ENTRIES[section]):
            message = f"{len(node):,} {section} are over the limit of {most:,}"
            self.fault((section,), message, on_key=True)
            raise self.refusal()

    def entries(self, node: Any, section: str, id_key: str) -> Iterator[tuple[Any, Any, Path]]:
        """(name or number, fields, path) for a section written as a mapping or as a list."""
        if isinstance(node, dict):
            for key, entry in node.items():
                if "{" in key and isinstance(entry, str) and entry.endswith("}"):
                    message = "a colon and a space are missing before the {"
                    self.fault((section, key), message, on_key=True)
                    raise self.refusal()  # or all that names it would be blamed too
                yield key, entry, (section, key)
        elif isinstance(node, list):
            for index, entry in enumerate(node):
                path = (section, index)
                if (typed := fields.lookup(entry, id_key)) is not None:
                    yield typed, entry, path
                else:
                    self.fault(path, f"each entry in a list of {section} needs its {id_key}")
        elif not is_blank(node):
            self.fault((section,), f"{section} must be a mapping or a list, not {shown(node)}")

    def _odd_key(
        self,
        typed: str,
        node: dict[str, Any],
        path: Path,
        schema: Schema,
        owner: str,
        found: dict[str, Any],
    ) -> str | None:
        key, words = keyword(typed), typed.split(maxsplit=1)
        if "notes" in schema and (key == "notes" or key.startswith("x_")):
            found["notes"] = (*found.get("notes", ()), (str(typed), node[typed]))
            return None
        if key in found:
            message = f"{key} is given twice; keep one"
        elif key in schema:
            return key
        elif node[typed] == "" and typed[:1].isdigit():
            message = (
                f"a comma inside {{ }} ends the value before {quoted(typed)}; write numbers as "
                "1200 or 0.3, and lists as [2, 64]"
            )
        elif ":" in typed:
            message = f"{quoted(typed)} needs a space after its colon"
            self._failed.add((*path, keyword(typed.partition(":")[0])))
        elif node[typed] == "" and words[1:] and keyword(words[0]) in schema:
            message = f"{quoted(typed)} needs a colon, as in {quoted(': '.join(words))}"
            self._failed.add((*path, keyword(words[0])))
        elif not path and self._misplaced and (cure := self._misplaced(key, node[typed])):
            message = f"unknown key {quoted(typed)}; {cure}"
        else:
            near = nearest(typed, schema)
            cure = advice(near, schema)
            if near:
                self._failed.add((*path, near))
            elif node[typed] == "":
                cure = "if it is part of a name with a comma, put the name in quotes"
            message = f"unknown key {quoted(typed)}; {cure}"
        self.fault((*path, typed), _about(owner, message), on_key=True)
        return None

    def placed(self, remarks: list[Remark], placed: Sequence[Fault] = ()) -> list[Fault]:
        """Each with its line and column, in order with those that have theirs already."""
        if remarks:
            from robotturn.formats.yaml.tree import Places

            places = Places(self.document.text)
            file = self.document.file
            placed = [*placed, *(Fault(m, file, *places.find(p, key)) for p, m, key in remarks)]
        return sorted(placed, key=lambda fault: (fault.line or 0, fault.column or 0))


def _about(owner: str, message: str) -> str:
    return f"{owner}: {message}" if owner else message
