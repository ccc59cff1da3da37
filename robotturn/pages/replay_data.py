"""`replay` for programs and spreadsheets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from robotturn.archive.kept_boards import NUMBERED_BY_NAME
from robotturn.game.decisions import Decision, Reasons
from robotturn.pages.replay import details, season_sums, summary
from robotturn.pages.sheet import COLUMNS, Value, as_csv, attack_rows, attacks_content
from robotturn.studies.replayed import Question, Replayed


def replay_content(question: Question, turns: Sequence[Replayed]) -> dict[str, Any]:
    content = {"turns": [_turn(question, turn) for turn in turns], "summary": summary(turns)}
    if question.roles:
        content["what_if"] = [
            {
                "game": total.game,
                "player": total.robot,
                "personality": total.personality,
                "turns": total.turns,
                "differing": total.differing,
                "attacks": total.attacks._asdict(),
                "on_people": total.on_people._asdict(),
            }
            for total in season_sums(turns)
        ]
    return content


def replay_sheet(turns: Sequence[Replayed]) -> bytes:
    rows = (
        {**row, "file": turn.label.file, "replay": turn.status}
        for turn in turns
        for row in _rows(turn)
    )
    return as_csv(rows, (*COLUMNS, "file", "replay"))


def _rows(turn: Replayed) -> Iterator[dict[str, Value]]:
    """A turn that cannot be replayed keeps a row, so that no gap goes unseen."""
    game, number = turn.label.game, turn.label.turn
    if turn.status in ("no-board", "refused"):
        yield {"game": game, "turn": number or None, "reason": turn.trouble}
    yield from attack_rows(game, number, _robots(turn))


def _robots(turn: Replayed) -> Mapping[str, Decision]:
    return turn.what_if.would if turn.what_if else turn.robots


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
        content["robots"] = {name: _robot(robot) for name, robot in _robots(turn).items()}
    return content


def _robot(robot: Decision) -> dict[str, Any]:
    return {
        "personality": robot.personality,
        "status": robot.status,
        "attacks": attacks_content(robot),
        "reason": robot.sole_reason or None,
        "remarks": robot.remarks,
        **({"overridden": True} if robot.overridden else {}),
    }
