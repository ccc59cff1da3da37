"""The source package is whole enough to be tested by itself."""

import shutil
import subprocess
import sys
import tarfile

import robotturn
from tests.docs.shell import page
from tests.helpers import ROOT, contents

FOLDERS = ("robotturn", "docs", "samples", "tests", ".ci")
FILES = ("README.md", "CHANGELOG.md", "pyproject.toml", "MANIFEST.in", ".gitignore")


def test_it_has_the_code_the_manual_the_samples_and_the_tests(folder):
    for name in FOLDERS:
        shutil.copytree(ROOT / name, name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, name)
    wanted = set(contents())
    build = "from setuptools.build_meta import build_sdist; build_sdist('dist')"
    subprocess.run([sys.executable, "-c", build], check=True, capture_output=True)
    with tarfile.open(f"dist/robotturn-{robotturn.__version__}.tar.gz") as package:
        packed = {name.partition("/")[2] for name in package.getnames()}
    assert not wanted - packed


def test_the_changelog_has_this_release():
    assert f"\n## {robotturn.__version__}\n" in page("CHANGELOG.md")
