"""`why`: a few lines that settle a dispute."""

from typing import Any

from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.causes import Cause
from robotturn.game.words import armies, sentence
from robotturn.pages.orders import moves, remarks
from robotturn.render.page import Line, Page, game_and_turn, item
from robotturn.studies.why import Answer, Answers


def why_page(board: Board, found: Answers, is_asked: bool) -> Page:
    decision = found.decision
    page: Page = [Line(game_and_turn(board.game, board.turn), "dim")]
    kind = decision.personality + ", overridden" * decision.overridden
    for answer in found.answers:
        explained = answer.explanation
        factors = [cause.factor for cause in explained.causes]
        page.append(Line(f"{found.robot} ({kind}) {_does(answer, is_asked)}.", "bold"))
        page += [item(sentence(cause.text)) for cause in explained.causes]
        if explained.outweighed:
            page.append(item(sentence(f"{explained.outweighed.text}, but that counts for less")))
        if answer.not_both and answer.not_both.factor not in factors:
            page.append(item(f"Why not both: {answer.not_both.text}."))
        if is_asked and found.has_flips:
            page.append(Line(_flip(answer), hang="  "))
    said = [*(() if is_asked else map(Line, moves(decision))), *remarks(decision, None)]
    return page + [line._replace(hang="  ") for line in said]


def _flip(answer: Answer) -> str:
    number, attacks, *_ = answer.explanation
    if answer.flip is None:
        told = f"No number of armies in #{number} would change that."
        return f"{told} If it were empty: {answer.if_empty.text}." if answer.if_empty else told
    at, until = answer.flip
    if at == until:
        held = f"exactly {armies(at)}" if at else "no army"
    elif until in (0, MAX_COUNT):
        held = f"{armies(at)} or {'more' if until else 'fewer'}"
    else:
        held = f"from {min(at, until)} to {armies(max(at, until))}"
    return f"It would {'not ' * attacks}attack #{number} if #{number} held {held}."


def why_content(board: Board, found: Answers, is_asked: bool) -> dict[str, Any]:
    decision = found.decision
    content = {
        "game": board.game,
        "turn": board.turn,
        "robot": found.robot,
        "personality": decision.personality,
        "plays_as": decision.plays_as,
        "status": decision.status,
        **({"overridden": True} if decision.overridden else {}),
    }
    answers = [_answer(answer) for answer in found.answers]
    return {**content, **answers[0]} if is_asked else {**content, "choices": answers}


def _does(answer: Answer, is_asked: bool) -> str:
    province, attacks, other, *_ = answer.explanation
    if attacks:
        return f"attacks #{province}" + (f", not #{other}" if other else "")
    if other:
        return f"attacks #{other}, not #{province}"
    return f"does not attack #{province}" if is_asked else "makes no attack"


def _answer(answer: Answer) -> dict[str, Any]:
    explained = answer.explanation
    return {
        "province": explained.province,
        "attacks": explained.attacks,
        "compared_with": explained.compared_with,
        "causes": [_cause(cause) for cause in explained.causes],
        "outweighed": explained.outweighed and _cause(explained.outweighed),
        "not_both": answer.not_both and _cause(answer.not_both),
        "flips_at": answer.flip.at if answer.flip else None,
    }


def _cause(cause: Cause) -> dict[str, str]:
    return {"text": sentence(cause.text), "factor": cause.factor.value}
