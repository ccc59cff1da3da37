"""The docs' pages, and a shell in which their commands can run."""

import os
import re
import shlex
import subprocess
from pathlib import Path

from tests.helpers import COMMAND, ROOT, environment

# The mailers only keep what they are given, a file a mail, in mailed/.
MAILER = '[ ! -e "$TOP/mailer-down" ] && cat > "$(mktemp "$TOP/mailed/XXXXXX")"'
PROGRAMS = {"robotturn": f'exec {shlex.join(COMMAND)} "$@"', "mail": MAILER, "sendmail": MAILER}


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def fenced(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page(name))


def examples(name):
    """Each command of the page's console blocks, with the output that it shows."""
    text = "".join(fenced(name, "console"))
    return re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text)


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
