"""`replay`: a row a turn, a season's attacks with their reasons, and a summary; also as JSON and as
CSV."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from os.path import basename
from typing import Any

from robotturn.archive.kept_boards import NUMBERED_BY_NAME
from robotturn.game.decisions import Decision, Prospect, Reasons
from robotturn.game.orders import targets
from robotturn.game.words import at_most, counted, listing, percent
from robotturn.pages import sheet
from robotturn.pages.orders import below, holder_line, odds_line
from robotturn.render.page import GAP, Block, Cell, Line, Page, Roster, Table, row
from robotturn.studies.findings import STATUSES
from robotturn.studies.replay import Question, Replayed
from robotturn.studies.what_if import Compared, Sum, sums

_EVERY_ROW_UP_TO = 50
_MOST_TROUBLES = 200
_MOST_FAULTS = 6
_STYLES = {"same": "green", "unrecorded": "dim", "other-planner": "yellow", "amended": "yellow"}

Part = Line | Sequence[Cell]

_FIGURES = ("Held by", "Armies", "Odds")
_TURNS_A_TABLE = 50  # rich holds a whole table while it draws it
_EACH_ALONE = "Each turn starts from its archived board, so no change carries over to the next."


def replay_page(question: Question, turns: Sequence[Replayed]) -> Page:
    statuses, answer = _statuses(question, turns), []
    if question.roles:
        answer = what_if_page(question, turns)
    elif question.reasons:
        answer = why_page(turns)
    if answer:
        answer = [GAP, *answer, GAP] if statuses else [*answer, GAP]
    return [*statuses, *answer, *_tally(turns)]


def beside_the_sheet(turns: Sequence[Replayed]) -> list[str]:
    """What a spreadsheet has no column for."""
    notes = [
        f"{turn.label.file}: {note}" for turn in turns for note in (*turn.notes, *turn.warnings)
    ]
    return [*notes, *(line.text for line in _tally(turns))]


def summary(turns: Sequence[Replayed]) -> dict[str, int]:
    counts = Counter(turn.status for turn in turns)
    return {status: counts[status] for status in STATUSES if counts[status]}


def season_sums(turns: Sequence[Replayed]) -> list[Sum]:
    """A game with no name goes by its folder."""
    return sums(
        (t.label.game or t.label.files.folder, t.what_if) for t in once_each(turns) if t.what_if
    )


def details(question: Question, turn: Replayed) -> list[str]:
    is_answer = question.robots or not (turn.trouble and turn.label.files.orders)
    attacks = [turn.attacks] if turn.attacks and is_answer else []
    return [*turn.trouble.splitlines(), *attacks, *turn.notes]


def _statuses(question: Question, turns: Sequence[Replayed]) -> Page:
    is_narrowed = question.robots or question.turns
    shows_same = not question.reasons and (is_narrowed or len(turns) <= _EVERY_ROW_UP_TO)
    # With no orders file, the attacks are the answer, so such a turn is never left out.
    troubled = [t for t in turns if t.trouble and (t.label.files.orders or not t.attacks)]
    troubled.sort(key=lambda turn: not STATUSES[turn.status])
    left_out = {turn.label for turn in troubled[_MOST_TROUBLES:]}
    shown = [
        turn
        for turn in turns
        if (shows_same or turn.status != "same" or turn.notes or turn.warnings)
        and turn.label not in left_out
    ]
    page: Page = []
    if shown:
        folder = os.path.commonprefix([turn.label.files.folder + os.sep for turn in turns])
        folder = folder[: folder.rfind(os.sep) + 1]
        headers = ("File", "Turn", "Status", "The robots' attacks, or what differs")
        page.append(Table(headers, [_row(question, turn, folder) for turn in shown], right=(1,)))
    if left_out:
        page.append(Line(f"{len(left_out)} more need attention; --format json lists every turn."))
    return page


def _row(question: Question, turn: Replayed, folder: str) -> list[Cell]:
    told = [text.removeprefix(folder) for text in details(question, turn)]
    told = at_most(told, _MOST_FAULTS) if turn.status == "refused" else told
    return [
        [Line(turn.label.file.removeprefix(folder))],
        [Line(str(turn.label.turn or ""))],
        [Line(turn.status, _STYLES.get(turn.status, "bold red"))],
        [
            *(Line(text, "dim" if text in turn.notes else "") for text in told),
            *(Line(f"warning: {warning}", "yellow") for warning in turn.warnings),
        ],
    ]


def _tally(turns: Sequence[Replayed]) -> list[Line]:
    counts = ", ".join(f"{number} {status}" for status, number in summary(turns).items())
    lines = [Line(f"{counted(len(turns), 'turn')}{counts and ': '}{counts}", "bold")]
    if numbered := sum(turn.label.is_numbered_by_name for turn in turns):
        told = f"The turn is taken from the file's name for {counted(numbered, 'board')}."
        lines.insert(0, Line(told, "dim"))
    if first := next((turn for turn in turns if STATUSES[turn.status]), None):
        lines.append(Line(f"First to look at: {first.label.file} ({first.status})", "red", "  "))
    return lines


def replay_content(question: Question, turns: Sequence[Replayed]) -> dict[str, Any]:
    content = {"turns": [_turn(question, turn) for turn in turns], "summary": summary(turns)}
    if question.roles:
        content["what_if"] = [
            {
                **total._asdict(),
                "attacks": total.attacks._asdict(),
                "on_people": total.on_people._asdict(),
            }
            for total in season_sums(turns)
        ]
    return content


def replay_sheet(question: Question, turns: Sequence[Replayed]) -> bytes:
    rows = (
        {**row, "file": turn.label.file, "replay": turn.status}
        for turn in turns
        for row in _rows(turn)
    )
    columns = sheet.attack_columns("file", "replay", is_what_if=bool(question.roles))
    return sheet.as_csv(rows, columns)


def _rows(turn: Replayed) -> Iterator[sheet.Row]:
    """A turn that cannot be replayed keeps a row, so that no gap goes unseen."""
    game, number = turn.label.game, turn.label.turn
    if turn.status in ("no-board", "refused"):
        yield {"game": game, "turn": number or None, "reason": turn.trouble}
    if turn.what_if:
        yield from sheet.what_if_rows(game, number, turn.what_if.robots)
    else:
        yield from sheet.attack_rows(game, number, turn.robots, turn.outcomes)


def _turn(question: Question, turn: Replayed) -> dict[str, Any]:
    label = turn.label
    content: dict[str, Any] = {"file": label.file, "game": label.game, "turn": label.turn or None}
    numbered = [NUMBERED_BY_NAME] if label.is_numbered_by_name else []
    content |= {"status": turn.status, "detail": "\n".join([*details(question, turn), *numbered])}
    if turn.warnings:
        content["warnings"] = list(turn.warnings)
    if question.roles:
        content["what_if"] = turn.what_if.other_targets() if turn.what_if else []
    if question.reasons == Reasons.TABLE:
        robots = turn.what_if.would if turn.what_if else turn.robots
        content["robots"] = {name: _robot(robot) for name, robot in robots.items()}
    return content


def _robot(robot: Decision) -> dict[str, Any]:
    return {
        "personality": robot.personality,
        "status": robot.status,
        "attacks": sheet.attacks_content(robot),
        "reason": robot.sole_reason or None,
        "remarks": robot.remarks,
        **({"overridden": True} if robot.overridden else {}),
    }


def why_page(turns: Sequence[Replayed]) -> Page:
    told = [
        (turn, [p for n, robot in turn.robots.items() for p in _parts(n, robot, robot.personality)])
        for turn in turns
    ]
    return _rosters(("Turn", "Robot", "Plays", "From", "Attacks", *_FIGURES), told)[1:]


def what_if_page(question: Question, turns: Sequence[Replayed]) -> Page:
    headers: Sequence[str] = ("Turn", "Robot", "Ordered", "Would attack")
    is_in_full = question.reasons == Reasons.TABLE
    if is_in_full:
        headers = ("Turn", "Robot", "Ordered", "From", "Would attack", *_FIGURES)
    told = []
    for turn in turns:
        parts: list[Part] = []
        for name, compared in turn.what_if.robots.items() if turn.what_if else ():
            if is_in_full and (compared.differs or compared.is_recast):
                parts += _parts(name, compared.would, _listed(compared.real))
            elif compared.differs:
                parts += _changes(name, compared)
        told.append((turn, parts))
    totals = season_sums(turns)
    return [
        Line(_title(question), "bold", "  "),
        *_rosters(headers, told),
        GAP,
        *([_sums(totals)] if totals else []),
        Line(f"{_how_often(turns)} {_EACH_ALONE}"),
    ]


def once_each(turns: Sequence[Replayed]) -> list[Replayed]:
    """Without second boards of a turn, and without copies in other folders."""
    firsts = {turn.digest: turn for turn in reversed(turns) if not turn.is_second}
    return [turn for turn in turns if firsts.get(turn.digest) is turn]


def _how_often(turns: Sequence[Replayed]) -> str:
    boards = sum(bool(turn.what_if and turn.what_if.robots) for turn in turns)
    answers = [turn.what_if for turn in once_each(turns) if turn.what_if and turn.what_if.robots]
    differing = sum(any(robot.differs for robot in answer.robots.values()) for answer in answers)
    told = f"The attacks would differ on {differing} of {counted(len(answers), 'turn')}"
    if copies := boards - len(answers):
        told += f", not counting {counted(copies, 'more board')} of the same turns"
    return f"{told}."


def _title(question: Question) -> str:
    last = {role.robot: role.personality for role in question.roles}
    everyone = last.pop(None, None)
    cast = [f"{robot} as {personality}" for robot, personality in last.items()]
    if everyone:
        cast.append(f"every {'other ' * bool(cast)}robot as {everyone}")
    return f"A what-if: {listing(cast)}"


def _rosters(headers: Sequence[str], told: Sequence[tuple[Replayed, list[Part]]]) -> Page:
    """Game by game. A file is named only where the turn's number does not tell it."""
    page: Page = []
    games = [list(game) for _, game in groupby(told, key=lambda pair: _game(pair[0]))]
    for game in games:
        numbers = [turn.label.turn for turn, _ in game]
        has_twins = len(set(numbers)) < len(numbers)
        blocks = (Block(_label(turn, has_twins), parts) for turn, parts in game if parts)
        title = [Line(_game(game[0][0]), "bold")] if len(games) > 1 else []
        while some := list(islice(blocks, _TURNS_A_TABLE)):
            page += [GAP, *title, Roster(headers, some, right=(5, 6), heading="Turn ")]
    return page


def _game(turn: Replayed) -> str:
    game, folder = turn.label.game, turn.label.files.folder
    return f"{game}, in {folder or '.'}" if game else f"In {folder or '.'}"


def _label(turn: Replayed, with_file: bool) -> list[Line]:
    file = [Line(f"({basename(turn.label.file)})", "dim")] if with_file else []
    return [Line(str(turn.label.turn), "bold"), *file]


def _changes(name: str, compared: Compared) -> Iterator[Part]:
    real, would, _ = compared
    yield row(Line(name, "bold"), _listed(real), Line(_listed(would), "bold"))
    said = [
        f"Why #{attack.target} ({_figures(attack)})? {why}"
        for attack, why in zip(would.prospects, would.attack_reasons, strict=True)
        if why
    ]
    yield from map(below, filter(None, (*said, would.sole_reason, *would.remarks)))


def _listed(robot: Decision) -> str:
    return ", ".join(map(str, targets(robot.orders))) or "nothing"


def _figures(attack: Prospect) -> str:
    forces = f"{attack.attackers} v {attack.defenders}"
    return f"{attack.holder or 'neutral'}, {forces}, {percent(attack.odds)}"


def _parts(name: str, robot: Decision, beside_name: str) -> Iterator[Part]:
    who = row(Line(name, "bold"), beside_name)
    if not robot.prospects:
        yield [*who, *row("", Line("nothing", "bold"), "", "", "")]
    for place, (attack, why) in enumerate(zip(robot.prospects, robot.reasons_once, strict=True)):
        yield [*(row("", "") if place else who), *_attack(attack)]
        if why:
            yield below(why)
    if robot.sole_reason:
        yield below(robot.sole_reason)
    yield from (below(remark, "dim cyan") for remark in robot.remarks)


def _attack(attack: Prospect) -> list[Cell]:
    return row(
        f"then {attack.source}" if attack.estimated else attack.source,
        Line(str(attack.target), "bold"),
        holder_line(attack.holder or "neutral", attack.is_on_a_person),
        f"{attack.attackers} v {attack.defenders}",
        odds_line(attack.odds),
    )


def _sums(sums: Sequence[Sum]) -> Table:
    headers = ("Game", "Robot", "As", "Turns that differ", "Attacks", "On people")
    rows = [
        row(
            total.game,
            total.player,
            total.personality,
            f"{total.differing} of {total.turns}",
            *(f"{would} (was {was})" for was, would in (total.attacks, total.on_people)),
        )
        for total in sums
    ]
    if len({total.game for total in sums}) > 1:
        return Table(headers, rows, right=(3, 4, 5))
    return Table(headers[1:], [cells[1:] for cells in rows], right=(2, 3, 4))
