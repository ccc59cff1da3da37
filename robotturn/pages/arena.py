"""`arena`: the score of a match, or of one personality against all."""

from collections.abc import Sequence
from typing import Any

from robotturn.game.words import counted
from robotturn.render.page import Line, Page, Table, row
from robotturn.studies.arena import Match, Score

_HEADERS = ("Wins", "Draws", "Losses", "Share", "95% interval")
_AS_ROBOTS = "A game goes to the robots that hold more provinces, on average over its turns."


def match_page(match: Match, score: Score) -> Page:
    verdict = "These games do not show which is stronger."
    if score.low > 0.5 or score.high < 0.5:
        verdict = f"The stronger is {match.a if score.low > 0.5 else match.b}."
    page: Page = [
        Line(f"{match.a} against {match.b}{_setting(match, score)}", "bold"),
        Table(_HEADERS, [row(*_figures(score))], right=range(5)),
        Line(f"For {match.a}; a draw counts half, and the interval is Wilson's. {verdict}"),
    ]
    if match.as_robots:
        held = f"{score.provinces:.1f} provinces as {match.a}, and {score.b_provinces:.1f}"
        page.append(Line(f"{_AS_ROBOTS} A robot held {held} as {match.b}."))
    return page


def match_content(match: Match, score: Score) -> dict[str, Any]:
    setting = {"turns": match.turns, "objectives": match.objectives, "as_robot": match.as_robots}
    return {"a": match.a, "b": match.b, **score._asdict(), **setting}


def ranking_page(results: Sequence[tuple[Match, Score]]) -> Page:
    first, score = results[0]
    rows = [row(m.b, *_figures(s), f"{s.provinces:.1f} to {s.b_provinces:.1f}") for m, s in results]
    note = f"For {first.a}, hardest first. Held: each one's provinces, on average over the turns."
    return [
        Line(f"{first.a} against each{_setting(first, score)}", "bold"),
        Table(("Against", *_HEADERS, "Held"), rows, right=range(1, 7)),
        Line(f"{note} {_AS_ROBOTS * first.as_robots}"),
    ]


def ranking_content(results: Sequence[tuple[Match, Score]]) -> dict[str, Any]:
    return {"a": results[0][0].a, "ranking": [match_content(*result) for result in results]}


def _setting(match: Match, score: Score) -> str:
    size = f"{score.games} games of {counted(match.turns, 'turn')}"
    objectives = f", with {counted(match.objectives, 'objective')}" if match.objectives else ""
    return f"{', as robots' * match.as_robots}: {size}{objectives}"


def _figures(score: Score) -> tuple[object, ...]:
    interval = f"{score.low:.1%} to {score.high:.1%}"
    return score.wins, score.draws, score.losses, f"{score.share:.1%}", interval
