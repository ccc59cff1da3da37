"""`why`: a few lines that settle a dispute."""

from typing import Any

from robotturn.game.board import Board
from robotturn.game.causes import Cause
from robotturn.game.words import armies
from robotturn.robots.reasons import auto_reading, clause, sentence
from robotturn.studies.why import Answer, Answers
from robotturn.views.page import Line, Page, item


def why_page(board: Board, found: Answers, is_asked: bool) -> Page:
    decision = found.decision
    page: Page = []
    for answer in found.answers:
        explained = answer.explanation
        page.append(
            Line(f"{found.robot} ({decision.personality}) {_does(answer, is_asked)}.", "bold")
        )
        page += [item(sentence(clause(board, cause))) for cause in explained.causes]
        if explained.outweighed:
            told = clause(board, explained.outweighed)
            page.append(item(sentence(f"{told}, but that counts for less")))
        if answer.not_both:
            page.append(item(sentence(clause(board, answer.not_both))))
        if answer.flips_at is not None:
            would = "would not attack" if explained.attacks else "would attack"
            held = armies(answer.flips_at) if answer.flips_at else "no army"
            page.append(
                Line(f"It {would} {explained.province} if {explained.province} held {held}.")
            )
    if decision.plays_as and decision.status in ("attacking", "holding"):
        page.append(Line(auto_reading(decision.plays_as, decision.figures)))
    return page


def why_content(board: Board, found: Answers, is_asked: bool) -> dict[str, Any]:
    decision = found.decision
    content = {
        "game": board.game,
        "turn": board.turn,
        "robot": found.robot,
        "personality": decision.personality,
        "plays_as": decision.plays_as,
        "status": decision.status,
    }
    answers = [_answer(board, answer) for answer in found.answers]
    return {**content, **answers[0]} if is_asked else {**content, "choices": answers}


def _does(answer: Answer, is_asked: bool) -> str:
    province, attacks, other, *_ = answer.explanation
    if attacks:
        return f"attacks {province}" + (f", not {other}" if other else "")
    if other:
        return f"attacks {other}, not {province}"
    return f"does not attack {province}" if is_asked else "makes no attack"


def _answer(board: Board, answer: Answer) -> dict[str, Any]:
    explained = answer.explanation
    return {
        "province": explained.province,
        "attacks": explained.attacks,
        "compared_with": explained.compared_with,
        "causes": [_cause(board, cause) for cause in explained.causes],
        "outweighed": explained.outweighed and _cause(board, explained.outweighed),
        "not_both": answer.not_both and _cause(board, answer.not_both),
        "flips_at": answer.flips_at,
    }


def _cause(board: Board, cause: Cause) -> dict[str, str]:
    return {"text": sentence(clause(board, cause)), "factor": (cause.key or cause.factor).value}
