"""The `provinces` and `one_way` keys of a board."""

from collections.abc import Callable, Mapping
from typing import Any

from robotturn.formats import fields
from robotturn.formats.board.keys import PROVINCE, numbers, readers
from robotturn.formats.fields import InvalidValue, positive, remembered, shown
from robotturn.formats.yaml.checker import Checker, Path
from robotturn.game.board import MAX_PROVINCES, Province, one_way_borders
from robotturn.game.words import listing


class ProvinceReader:
    def __init__(self, checker: Checker, node: Any, owner: Callable[[Any], str | None]) -> None:
        self.checker = checker
        self.paths: dict[int, Path] = {}
        self.without_armies: set[int] = set()
        if isinstance(node, dict | list) and len(node) > MAX_PROVINCES:
            message = f"{len(node):,} provinces are over the limit of {MAX_PROVINCES:,}"
            checker.fault(("provinces",), message, on_key=True)
            raise checker.refusal()
        schema = {**readers(PROVINCE), "owner": remembered(owner)}
        found: dict[int, dict[str, Any]] = {}
        for typed, entry, path in checker.entries(node, "provinces", "id"):
            if (number := self._number(typed, path)) is not None:
                self.paths[number] = path
                title = f"province {number}"
                found[number] = checker.fields(entry, path, schema, title, ("neighbours",))
        self.provinces = {number: self._province(number, found[number]) for number in sorted(found)}

    def reference(self, value: Any) -> int:
        number = positive(value)
        if self.paths and number not in self.paths:
            raise InvalidValue(f"is {number}, but there is no province {number}")
        return number

    def _number(self, typed: Any, path: Path) -> int | None:
        try:
            number = positive(typed)
        except InvalidValue as invalid:
            self.checker.fault(path, f"a province's number {invalid}", on_key=True)
            return None
        if number in self.paths:
            self.checker.fault(path, f"province {number} is given twice; keep one", on_key=True)
            return None
        return number

    def _province(self, number: int, keys: dict[str, Any]) -> Province:
        listed = keys.pop("neighbours", ())
        distinct = set(listed)
        if len(distinct) < len(listed) or number in distinct or not self.paths.keys() >= distinct:
            self._check_neighbours(number, listed)
        if keys.pop("id", number) != number:
            message = f"province {number}: id is another number; remove it"
            self.checker.fault((*self.paths[number], "id"), message)
        if "armies" not in keys:
            self.without_armies.add(number)
        return Province(number, tuple(sorted(distinct)), **keys)

    def _check_neighbours(self, number: int, listed: list[int]) -> None:
        seen = set()
        for index, other in enumerate(listed):
            path = (*self.paths[number], "neighbours", index)
            if other == number:
                self.checker.fault(path, f"province {number} is its own neighbour; remove it")
            elif other not in self.paths:
                message = f"neighbour {other} does not exist; add that province, or mend this"
                self.checker.fault(path, f"province {number}: {message}")
            elif other in seen:
                self.checker.warn(path, f"province {number}: neighbour {other} is listed twice")
            seen.add(other)

    def read_one_way(self, node: Any) -> dict[tuple[int, int], Path]:
        pairs: dict[tuple[int, int], Path] = {}
        if fields.is_none(node):
            return pairs
        for index, entry in enumerate(node if isinstance(node, list) else [node]):
            path = ("one_way", index)
            try:
                pair = [self.reference(str(number)) for number in numbers(entry)]
            except InvalidValue as invalid:
                self.checker.fault(path, f"one_way: an entry {invalid}")
                continue
            if len(pair) == 2:
                pairs[pair[0], pair[1]] = path
            else:
                message = f"one_way needs pairs, as in [[20, 24]], not {shown(entry)}"
                self.checker.fault(path, message)
        return pairs

    def warn_of_one_way(self, meant: Mapping[tuple[int, int], Path]) -> None:
        borders = one_way_borders(self.provinces)
        if slips := [border for border in borders if border not in meant]:
            pairs = ", ".join(f"[{start}, {end}]" for start, end in slips[:12])
            self.checker.warn(
                (*self.paths[slips[0][0]], "neighbours"),
                "only one side lists these borders, so they are one-way: "
                f"{listing(f'{start} to {end}' for start, end in slips)}. If that is meant, "
                f"add one_way: [{pairs}{', ...' if len(slips) > 12 else ''}]",
            )
        for start, end in meant.keys() - set(borders):
            message = f"one_way lists {start} to {end}, which is not a one-way border"
            self.checker.warn(meant[start, end], message)
