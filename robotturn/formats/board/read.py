"""Reads a board, with all its faults at once."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from robotturn.formats import fields
from robotturn.formats.board.keys import REFEREE, RESULT, RULES, TOP, readers
from robotturn.formats.board.players import PlayerReader, read_personalities
from robotturn.formats.board.provinces import ProvinceReader
from robotturn.formats.fields import as_is, optional
from robotturn.formats.text_files import read_bytes
from robotturn.formats.yaml.checker import Checker, Path
from robotturn.formats.yaml.load import Document, load
from robotturn.game.board import Board, Referee, Result, Rules
from robotturn.game.decisions import PLANNER
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import Personality
from robotturn.game.words import listing

# Given the board so far: by robot, a sentence that helps to choose a head that is left out.
HeadHints = Callable[[Board], Mapping[str, str]]

NO_TURN = "the board has no turn; add one, as in turn: 1"
NO_TURN_GIVEN = f"{NO_TURN}, or give --turn"  # for the commands that take the turn so

_SCHEMA = readers(TOP)
_RULES_SCHEMA = readers(RULES)


class ParsedBoard(NamedTuple):
    """A good board, and what is needed to say where in its file something stands."""

    board: Board
    typed_turn: int | None
    checker: Checker
    players: PlayerReader
    provinces: ProvinceReader
    one_way: dict[tuple[int, int], Path]


def is_board(document: Document) -> bool:
    """Whether it is meant as a board, however faulty."""
    if document.get("provinces") is not None:
        return True
    return document.get("players") is not None and document.get("kind") not in ("orders", "record")


def has_provinces(text: str) -> bool:
    """Whether text that is not read as a board looks like one."""
    key = r'(?mi)^[ \t]*provinces *:(\s*$|\s*[\[{#])|"provinces" *:'
    return not text.startswith("<") and re.search(key, text) is not None


def parse_board(
    document: Document,
    turn: int | None = None,
    *,
    if_no_turn: str | None = NO_TURN,
    needs_heads: bool = True,
    head_hints: HeadHints | None = None,
) -> ParsedBoard:
    """`if_no_turn` is the fault of a board that has no turn; with None, it is given turn 0.
    Without `needs_heads`, the caller must see to `missing_heads`."""
    if (kind := document.get("kind")) in ("orders", "record") and not is_board(document):
        what = "an orders file" if kind == "orders" else "a record"
        raise Refused(Fault(f"this is {what}, not a board", document.file, 1, 1))
    checker = Checker(document, _misplaced)
    top = checker.top(_SCHEMA, "a board", ("players", "provinces"))
    top.pop("format", None)
    for section in ("players", "provinces"):
        if section in top and (not top[section] or fields.is_blank(top[section])):
            checker.fault((section,), f"{section} is empty; list at least one", on_key=True)
    players = PlayerReader(checker, top.pop("players", ""))
    provinces = ProvinceReader(checker, top.pop("provinces", ""), players.reference)
    one_way = provinces.read_one_way(top.pop("one_way", ""))
    customs = read_personalities(checker, top.pop("personalities", ""))
    rules = checker.fields(top.pop("rules", ""), ("rules",), _RULES_SCHEMA, "rules")
    result = top.pop("result", "")
    planner = top.pop("planner", None)
    typed_turn = top.pop("turn", None)
    if "referee" in top:
        top["referee"] = _referee(checker, top["referee"])
    board = Board(
        players.read(provinces.reference, customs),
        provinces.provinces,
        turn or typed_turn or 0,
        rules=Rules(**rules),
        personalities=customs,
        **top,
    )
    if not fields.is_none(result):
        board = board._replace(result=_result(checker, result, board))
    if not board.turn and if_no_turn and not checker.failed(("turn",)):
        checker.fault((), if_no_turn)
    if board.turn_limit and board.turn > board.turn_limit and not board.result:
        message = f"turn {board.turn} is past the turn_limit of {board.turn_limit}"
        checker.fault(("turn",), f"{message}; raise the limit, or add a result")
    _warn_of_planners(checker, {(): planner, **players.planners})
    board = with_first_heads(board, players)
    if needs_heads:
        demand_heads(board, players, head_hints)
    checker.finish()
    return ParsedBoard(board, typed_turn, checker, players, provinces, one_way)


def _warn_of_planners(checker: Checker, typed: Mapping[Path, int | None]) -> None:
    if others := [path for path, number in typed.items() if number not in (None, PLANNER)]:
        told = f"planner is ignored, as every new turn is planned by planner {PLANNER}; take it out"
        checker.warn((*others[0], "planner"), told)


def with_first_heads(board: Board, reader: PlayerReader) -> Board:
    """On turn 1, a head that is left out is the robot's home."""
    if board.turn != 1:
        return board
    left_out = (board.players[name] for name in reader.heads_left_out)
    return board.with_heads({p.name: p.home for p in left_out if board.has_head(p) and p.home})


def missing_heads(parsed: ParsedBoard) -> list[str]:
    """The robots that need a head, and whose head is left out."""
    return _missing_heads(parsed.board, parsed.players)


def _missing_heads(board: Board, reader: PlayerReader) -> list[str]:
    left_out = (board.players[name] for name in reader.heads_left_out)
    names = [p.name for p in left_out if board.has_head(p) and p.head is None]
    owners = board.owners() if names and board.turn else ()
    return [name for name in names if name in owners]


def demand_heads(board: Board, reader: PlayerReader, hints: HeadHints | None = None) -> None:
    """Each missing head is a fault."""
    checker, paths = reader.checker, reader.paths
    missing = _missing_heads(board, reader)
    missing = [name for name in missing if not _in_doubt(checker, paths[name], board.turn)]
    if not missing:
        return
    owned, advice = board.holdings(), hints(board) if hints else {}
    for name in missing:
        checker.fault(paths[name], _missing_head(name, owned[name], advice.get(name)), on_key=True)


def _misplaced(key: str, value: Any) -> str | None:
    if key in RULES and isinstance(value, str):
        return f"it belongs under rules, as in rules: {{{key}: {value[:20]}}}"
    for section, own in (("player", "kind"), ("province", "neighbours")):
        if fields.lookup(value, own) is not None:
            return f"if it is a {section}, indent it like the others"
    return None


def _in_doubt(checker: Checker, path: Path, turn: int) -> bool:
    """Whether another fault leaves it open if this robot needs a head."""
    return checker.failed((*path, "personality")) or (turn == 1 and checker.failed((*path, "home")))


def _missing_head(robot: str, owned: list[int], advice: str | None) -> str:
    message = (
        f"{robot}: head is missing; give the province it last captured "
        f"({listing(owned, 'or', most=40)}), or head: none if it has lost its head"
    )
    return f"{message}. {advice}" if advice else message


def _result(checker: Checker, node: Any, board: Board) -> Result:
    schema = {**readers(RESULT), "winner": optional(fields.choice(board.human_sides()))}
    keys = checker.fields(node, ("result",), schema, "result", ("winner",))
    return Result(keys.get("winner"), keys.get("reason") or "")


def _referee(checker: Checker, node: Any) -> Referee:
    from robotturn.formats.wording import READERS

    keys = checker.fields(node, ("referee",), readers(REFEREE), "referee")
    wording = checker.fields(keys.get("wording", ""), ("referee", "wording"), READERS, "wording")
    return Referee(keys.get("email"), wording)


def read_personalities_file(path: str | None) -> dict[str, Personality]:
    if path is None:
        return {}
    document = load(read_bytes(path), path)
    if is_board(document):
        return dict(parse_board(document, if_no_turn=None).board.personalities)
    checker = Checker(document)
    schema = {"personalities": as_is, "notes": as_is}
    top = checker.top(schema, "a file of personalities", ("personalities",))
    customs = read_personalities(checker, top.get("personalities", ""))
    checker.finish()
    return customs
