"""`arena`: the score of a match."""

from robotturn.studies.arena import TURNS, Match, Score
from robotturn.views.page import Line, Page, Table, row


def arena_page(match: Match, score: Score) -> Page:
    headers = ("Wins", "Draws", "Losses", "Share", "95% interval")
    interval = f"{score.low:.1%} to {score.high:.1%}"
    figures = row(score.wins, score.draws, score.losses, f"{score.share:.1%}", interval)
    verdict = "These games do not show which is stronger."
    if score.low > 0.5 or score.high < 0.5:
        verdict = f"The stronger is {match.a if score.low > 0.5 else match.b}."
    return [
        Line(f"{match.a} against {match.b}: {score.games} games of {TURNS} turns", "bold"),
        Table(headers, [figures], right=range(5)),
        Line(f"For {match.a}; a draw counts half, and the interval is Wilson's. {verdict}"),
    ]
