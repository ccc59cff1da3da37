"""`forecast`: the sides' chances, each robot's likely path, collisions, and land in danger."""

from typing import Any

from robotturn.game.board import Board
from robotturn.game.personalities import called
from robotturn.game.words import counted, grouped, listing, percent
from robotturn.render.page import GAP, Cell, Line, Page, Table, game_and_turn, row, section, titled
from robotturn.studies.chances import Chance
from robotturn.studies.forecast import Course, Forecast

_WORTH_SHOWING = 0.05
_AMONG_PEOPLE = 0.25  # their play scatters the robots, and the sides must not be lost in that
_TAKERS = 3


def assumptions(forecast: Forecast) -> str:
    people = "the humans give no orders and no stand-in plays"
    if forecast.people:
        people = f"{called(forecast.people)} plays every person"
    cast = grouped((called(personality), robot) for robot, personality in forecast.recast.items())
    robots = "".join(f", and that {name} plays {listing(whom)}" for name, whom in cast.items())
    return (
        f"Assumes that {people}{robots}. Chances are shares of "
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
        **sides_content(forecast),
        "robots": {
            name: {"path": [stage._asdict() for stage in course.path], "stopped": course.stopped}
            for name, course in forecast.robots.items()
        },
        "collisions": [clash._asdict() for clash in forecast.collisions],
        "threats": [danger._asdict() for danger in forecast.threats],
    }


def forecast_page(board: Board, forecast: Forecast) -> Page:
    least = _AMONG_PEOPLE if forecast.people else _WORTH_SHOWING
    last = board.turn + forecast.turns - 1
    rows = [_path_row(name, course, least) for name, course in forecast.robots.items()]
    clashes = [
        row(clash.turn, clash.province, listing(clash.players), percent(clash.chance))
        for clash in forecast.collisions
        if clash.chance >= least
    ]
    dangers = [
        row(titled(board.provinces[d.province]), d.owner, percent(d.chance))
        for d in forecast.threats
        if d.chance >= least
    ]
    none = Line("None is likely.")
    headers = ("Robot", "Attacks", f"Stopped by turn {last}")
    paths = Table(headers, rows, (2,), ruled=True) if rows else Line("This board has no robots.")
    collisions = Table(("Turn", "Province", "Robots", "Chance"), clashes, (0, 1, 3))
    threats = Table(("Province", "Owner", "Falls"), dangers, (2,))
    if forecast.people:
        top = sides_page(board, forecast) + section(f"The robots up to turn {last}", [paths])
    else:
        title = f"{game_and_turn(board.game, board.turn)}: the robots up to turn {last}"
        top = [Line(title, "bold"), paths, *_endings(forecast)]
    hidden = f"Attacks and dangers under {least:.0%} are left out; --format json has them."
    return [
        *top,
        *section("Collisions", [collisions if clashes else none] if rows else []),
        *section(
            "In danger, of the provinces that humans hold now", [threats if dangers else none]
        ),
        GAP,
        Line(f"{assumptions(forecast)} {hidden}", "dim"),
    ]


def sides_content(forecast: Forecast) -> dict[str, Any]:
    sides = {side: chance._asdict() for side, chance in forecast.sides.items()}
    endings = [ending._asdict() for ending in forecast.endings]
    return {**({"people": forecast.people, "sides": sides} if sides else {}), "endings": endings}


def sides_page(board: Board, forecast: Forecast) -> Page:
    last, running = board.turn + forecast.turns - 1, board.in_the_running()
    rows = [
        row(
            Line(side, "bold"),
            percent(chance.leads),
            f"{chance.low:.0%} to {chance.high:.0%}" if side in running else "cannot win",
            f"{chance.points:.1f}",
            _takers(chance),
        )
        for side, chance in forecast.sides.items()
    ]
    headers = ("Side", "Leads", "95% interval", "Points", "Provinces lost to robots")
    lead = "To lead is to have won, or to be ahead on points; a level end is shared."
    if len(running) == 1:
        lead = f"Only {running[0]} can win, and so leads for as long as a province is left."
    return [
        Line(f"{game_and_turn(board.game, board.turn)}: the sides after turn {last}", "bold"),
        Table(headers, rows, (1, 2, 3)),
        Line(
            f"These are the computer's chances, not the players': {called(forecast.people or '')} "
            f"played the people, in {counted(forecast.runs, 'run')}. {lead} "
            "Points and losses are averaged over the runs."
        ),
        *_endings(forecast),
    ]


def _endings(forecast: Forecast) -> Page:
    if not (endings := forecast.endings):
        return []
    ended = round(sum(end.chance for end in endings), 9)
    how_often = "every run" if ended == 1 else f"{percent(ended)} of runs"
    wins = (
        f"{percent(end.chance)} {f'are won by {end.winner}' if end.winner else 'have no winner'}"
        for end in endings
    )
    last = max(end.turn for end in endings)
    return [Line(f"The game ends by turn {last} in {how_often}. Of all runs, {listing(wins)}.")]


def _takers(chance: Chance) -> str:
    most = [f"{robot} {lost:.1f}" for robot, lost in chance.lost_to.items() if lost >= 0.05]
    return ", ".join(most[:_TAKERS]) or ("hardly any" if chance.lost_to else "none")


def _path_row(name: str, course: Course, least: float) -> list[Cell]:
    likely = (stage for stage in course.path if stage.chance >= least)
    by_turn = grouped((s.turn, f"{s.province} ({percent(s.chance)})") for s in likely)
    lines = [
        Line(f"turn {turn}: {', '.join(stages)}", hang="  ") for turn, stages in by_turn.items()
    ]
    return [
        [Line(name, "bold")],
        lines or [Line("nothing", "dim")],
        [Line(percent(course.stopped))],
    ]
