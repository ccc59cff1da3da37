"""`replay --why` and `--personality`: a season's attacks, each with its reason."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from os.path import basename

from robotturn.game.decisions import Decision, Prospect, Reasons
from robotturn.game.orders import targets
from robotturn.game.words import counted, listing, percent
from robotturn.pages.orders import below, holder_line, odds_line
from robotturn.render.page import GAP, Block, Cell, Line, Page, Roster, Table, row
from robotturn.studies.replay import Question, Replayed
from robotturn.studies.what_if import Compared, Sum

Part = Line | Sequence[Cell]

_FIGURES = ("Held by", "Armies", "Odds")
_TURNS_A_TABLE = 50  # rich holds a whole table while it draws it
_EACH_ALONE = "Each turn starts from its archived board, so no change carries over to the next."


def why_page(turns: Sequence[Replayed]) -> Page:
    told = [
        (turn, [p for n, robot in turn.robots.items() for p in _parts(n, robot, robot.personality)])
        for turn in turns
    ]
    return _rosters(("Turn", "Robot", "Plays", "From", "Attacks", *_FIGURES), told)[1:]


def what_if_page(question: Question, turns: Sequence[Replayed], sums: Sequence[Sum]) -> Page:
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
    answers = [turn.what_if for turn in turns if turn.what_if and turn.what_if.robots]
    return [
        Line(_title(question), "bold", "  "),
        *_rosters(headers, told),
        GAP,
        *([_sums(sums)] if sums else []),
        Line(f"{_tally(once_each(turns), len(answers))} {_EACH_ALONE}"),
    ]


def once_each(turns: Sequence[Replayed]) -> list[Replayed]:
    """Without second boards of a turn, and without copies in other folders."""
    firsts = {turn.digest: turn for turn in reversed(turns) if not turn.is_second}
    return [turn for turn in turns if firsts.get(turn.digest) is turn]


def _tally(turns: Sequence[Replayed], boards: int) -> str:
    answers = [turn.what_if for turn in turns if turn.what_if and turn.what_if.robots]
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
            total.robot,
            total.personality,
            f"{total.differing} of {total.turns}",
            *(f"{would} (was {was})" for was, would in (total.attacks, total.on_people)),
        )
        for total in sums
    ]
    if len({total.game for total in sums}) > 1:
        return Table(headers, rows, right=(3, 4, 5))
    return Table(headers[1:], [cells[1:] for cells in rows], right=(2, 3, 4))
