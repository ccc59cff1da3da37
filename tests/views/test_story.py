from tests.helpers import override, run, words


def test_a_robots_void_attack_is_told_but_not_the_follow_ups_that_lapse(state):
    run("next", state)
    hopeless = {"do": "attack", "from": 4, "to": 3, "armies": 1}
    follow_up = {"do": "aim", "province": 3, "at": "missiles", "if_captured": True}
    override("Red", hopeless, {**hopeless, "from": 3, "to": 1}, follow_up)
    story = words(run("resolve", "--allow-empty", state, "--format", "text").stdout)
    assert "Red: 'attack 1 from 3 with 1' was void: Red does not own 3." in story
    assert "if captured" not in story
