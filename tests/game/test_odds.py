from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotturn.game.odds import odds
from robotturn.game.words import percent


@given(st.integers(1, 90), st.integers(1, 90), st.integers(1, 99), st.integers(1, 300))
def test_the_odds_are_the_binomial_tail(attackers, defenders, power, resistance):
    p, rounds = Fraction(power, power + resistance), attackers + defenders - 1
    exact = sum(
        comb(rounds, k) * p**k * (1 - p) ** (rounds - k) for k in range(defenders, rounds + 1)
    )
    assert odds(attackers, defenders, power, resistance) == pytest.approx(float(exact), abs=2e-9)


def test_an_even_battle_of_millions_is_even():
    assert odds(10**6, 10**6, 99, 99.0) == 0.5


@pytest.mark.parametrize(
    "attackers, defenders, shown",
    [(5, 0, "100%"), (0, 5, "0%"), (9000, 1, ">99%"), (1, 9000, "<1%")],
)
def test_only_a_certainty_is_shown_as_one(attackers, defenders, shown):
    assert percent(odds(attackers, defenders, 99, 50.0)) == shown
