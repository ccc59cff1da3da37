"""The docs' pages, and a shell in which their examples can run.

A `console` block has commands after `$ `, each with any output; `...` there matches anything.
Any other block is an edit if the sentence above it ends with a file's name, as in "to `a.yaml`:".
A `diff` block changes the lines marked - into those marked +. Any other is added to the file.
"""

import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.helpers import COMMAND, ROOT, environment

# The mailers only keep what they are given, a file a mail, in mailed/.
MAILER = '[ ! -e "$TOP/mailer-down" ] && cat > "$(mktemp "$TOP/mailed/XXXXXX")"'
PROGRAMS = {"robotturn": f'exec {shlex.join(COMMAND)} "$@"', "mail": MAILER, "sendmail": MAILER}


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def fenced(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page(name))


class Command(NamedTuple):
    line: str
    shown: str


class Edit(NamedTuple):
    file: str
    old: str
    new: str

    def apply(self, folder):
        path = folder / self.file
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        if self.old:
            assert f"\n{text}".count(f"\n{self.old}") == 1, f"{self}\n{text}"
            text = f"\n{text}".replace(f"\n{self.old}", f"\n{self.new}")[1:]
        else:
            text += self.new
        path.write_text(text, encoding="utf-8")


def steps(text):
    """A page's commands and edits, in order."""
    blocks = r"(?ms)(?:`([\w/.-]+\.\w+)`:\n\n)?^```(\w+)\n(.*?)^```$"
    for file, language, body in re.findall(blocks, text):
        if language == "console":
            commands = re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", body)
            yield from map(Command._make, commands)
        elif language == "diff":
            assert file, f"the sentence above this must end with its file's name:\n{body}"
            old, new = ("".join(re.findall(rf"(?m)^[ {mark}](.*\n)", body)) for mark in "-+")
            yield Edit(file, old, new)
        elif file:
            yield Edit(file, "", body)


class Shell:
    def __init__(self, top):
        self.folder = top
        (top / "mailed").mkdir()
        (top / "bin").mkdir()
        for name, line in PROGRAMS.items():
            (top / "bin" / name).write_text(f"#!/bin/sh\n{line}\n")
            (top / "bin" / name).chmod(0o755)
        self.env = environment(PATH=f"{top / 'bin'}:{os.environ['PATH']}", TOP=str(top))

    def run(self, command):
        """The exit code, and both streams together. A `cd` lasts."""
        script = f"trap 'pwd > \"$TOP/folder\"' EXIT\n{command}"
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", script],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.folder = Path(Path(self.env["TOP"], "folder").read_text().strip())
        return done.returncode, done.stdout
