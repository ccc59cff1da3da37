"""What is over a limit is refused by name. The benchmark has how quickly."""

import pytest

from tests.helpers import run, run_json
from tests.moderator.test_results import begin
from tests.oversized import ORDINARY, OVERSIZED

pytestmark = pytest.mark.usefixtures("folder")

SLOW = ("those in a workbook", "100 MB unpacked", "400,000 provinces")


def named(inputs):
    return [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW)) for name in inputs]


@pytest.mark.parametrize("name", named(ORDINARY))
def test_an_ordinary_file_that_only_looks_huge_is_read(name):
    begin()
    changes = run_json(*ORDINARY[name]())["changes"]
    assert [(c["province"], c["key"], c["new"]) for c in changes[1:]] == [(5, "armies", 4)]


@pytest.mark.parametrize("name", named(OVERSIZED))
def test_what_is_over_a_limit(name):
    begin()
    assert "limit of" in run(*OVERSIZED[name](), exit=2).stderr


def test_a_file_of_faults_is_not_read_to_its_end():
    begin()
    for top in ("", "province,armies\n"):
        said = run("advance", "g.yaml", "-", input=top + "99,4\n" * 9000, exit=2).stderr
        assert "stopped after 1,000 faults" in said
