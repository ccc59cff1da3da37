"""A few of the games behind docs/arena.md, with limits loose enough for so few."""

from random import Random

import pytest

from tests.benchmarks import robots
from tests.benchmarks.partners import PARTNERS, Seat
from tests.benchmarks.sparring import duel, share
from tests.positions import opening, played
from tests.robots.test_stand_ins import with_other_secrets


@pytest.mark.slow
def test_each_type_shows_its_trait_as_a_robot():
    figures = robots.traits(robots.measured(seed=7, games=25))
    at_least = {
        "provinces held": 4,
        "Cautious's ground": 1.15,
        "Aggressive's share sent": 1.6,
        "Seize's occupied captures": 0.85,
        "Maneuver's encircling": 1.2,
        "Berserk's long shots": 0.2,
        "Incompetent's moves": 1,
    }
    at_most = {
        "idle turns": 0.04,
        "Ultra-Cautious's attacks": 0.75,
        "Delay's losses": 0.8,
        "Auto's commonest type": 0.5,
    }
    assert not {name: figures[name] for name, limit in at_least.items() if figures[name] < limit}
    assert not {name: figures[name] for name, limit in at_most.items() if figures[name] > limit}


@pytest.mark.slow
def test_average_takes_most_duels_from_its_sparring_partners():
    shares = [share(rival, 6, start=duel, seed=7) for rival in PARTNERS]
    assert sum(shares) / len(shares) > 0.6


@pytest.mark.parametrize("style", PARTNERS.values())
def test_a_partner_sees_only_its_report(style):
    board = played(opening(2), 6)
    orders = style(Seat(board, "Ada"))
    assert {"attack", "transform", "aim"} <= {order.do for order in orders}
    assert style(Seat(with_other_secrets(board, "Ada", Random(0)), "Ada")) == orders
