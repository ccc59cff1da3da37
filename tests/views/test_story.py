from tests.helpers import edit, run, words


def test_a_robots_void_attack_is_told_but_not_the_follow_ups_that_lapse(state):
    run("next", state)
    changes = ("from: 4, to: 2", "from: 4, to: 6", "  Red:\n", "  Red:\n    overridden: true\n")
    edit("state-003.orders.yaml", *changes)
    story = words(run("resolve", "--allow-empty", state, "--format", "text").stdout)
    assert "Red: 'attack 6 from 4 with all 31' was void: there is no border from 4 to 6." in story
    assert "if captured" not in story
