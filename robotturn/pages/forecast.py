"""`forecast`: each robot's likely path, collisions, and provinces in danger."""

from typing import Any

from robotturn.game.board import Board
from robotturn.game.words import counted, listing, percent
from robotturn.render.page import GAP, Cell, Line, Page, Table, game_and_turn, row, section, titled
from robotturn.studies.forecast import Course, Forecast

_WORTH_SHOWING = 0.05


def assumptions(forecast: Forecast) -> str:
    return (
        "Assumes that the humans give no orders and no stand-in plays. Chances are shares of "
        f"{counted(forecast.runs, 'run')} by house rules, never with the game's own dice."
        + "".join(f" For the first turn, {note}." for note in forecast.notes)
    )


def forecast_content(board: Board, forecast: Forecast) -> dict[str, Any]:
    return {
        "game": board.game,
        "turn": board.turn,
        "turns": forecast.turns,
        "runs": forecast.runs,
        "assumes": assumptions(forecast),
        "robots": {
            name: {"path": [stage._asdict() for stage in course.path], "stopped": course.stopped}
            for name, course in forecast.robots.items()
        },
        "collisions": [clash._asdict() for clash in forecast.collisions],
        "threats": [danger._asdict() for danger in forecast.threats],
    }


def forecast_page(board: Board, forecast: Forecast) -> Page:
    last = board.turn + forecast.turns - 1
    paths = [_path_row(name, course) for name, course in forecast.robots.items()]
    clashes = [
        row(clash.turn, clash.province, listing(clash.players), percent(clash.chance))
        for clash in forecast.collisions
        if clash.chance >= _WORTH_SHOWING
    ]
    dangers = [
        row(titled(board.provinces[d.province]), d.owner, percent(d.chance))
        for d in forecast.threats
        if d.chance >= _WORTH_SHOWING
    ]
    none = Line("None is likely.")
    collisions = Table(("Turn", "Province", "Robots", "Chance"), clashes, (0, 1, 3))
    threats = Table(("Province", "Owner", "Falls"), dangers, (2,))
    return [
        Line(f"{game_and_turn(board.game, board.turn)}: the robots up to turn {last}", "bold"),
        Table(("Robot", "Attacks", f"Stopped by {last}"), paths, (2,), ruled=True),
        *section("Collisions", [collisions if clashes else none]),
        *section("Humans' provinces in danger", [threats if dangers else none]),
        GAP,
        Line(f"{assumptions(forecast)} Those under 5% are only in --format json.", "dim"),
    ]


def _path_row(name: str, course: Course) -> list[Cell]:
    by_turn: dict[int, list[str]] = {}
    for stage in course.path:
        if stage.chance >= _WORTH_SHOWING:
            by_turn.setdefault(stage.turn, []).append(f"{stage.province} ({percent(stage.chance)})")
    lines = [
        Line(f"turn {turn}: {', '.join(stages)}", hang="  ") for turn, stages in by_turn.items()
    ]
    return [
        [Line(name, "bold")],
        lines or [Line("nothing", "dim")],
        [Line(percent(course.stopped))],
    ]
