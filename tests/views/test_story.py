from tests.helpers import override, run, words


def test_a_robots_void_attack_is_told_but_not_the_follow_ups_that_lapse(state):
    run("next", state)
    everything = {"do": "attack", "from": 4, "to": 3, "all": True}
    follow_up = {"do": "aim", "province": 2, "at": "missiles", "if_captured": True}
    override("Red", everything, {**everything, "to": 2}, follow_up)
    story = words(run("resolve", "--allow-empty", state, "--format", "text").stdout)
    assert "Red: 'attack 2 from 4 with all' was void: there is no army in 4." in story
    assert "if captured" not in story
