"""Runs the two programs as a user does, in a scratch folder, with a scratch folder of tables."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("JUGBASE_BUILD", ROOT / "build"))
SOLUTIONS = ROOT / "tests/solutions"
SANITIZED = bool(os.environ.get("JUGBASE_SANITIZE"))
AWKWARD_NAME = "我的 $(touch pwned) 'x' <&>\x1b[31m\n"


class CommandTest(unittest.TestCase):
    needs_memcheck = True

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.tables = self.folder / "tables"
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        # The programs find tables beside themselves, and scripts/run may have put more in BUILD.
        installed = tempfile.TemporaryDirectory(dir=BUILD)
        self.addCleanup(installed.cleanup)
        self.installed = Path(installed.name)
        for part in "bin", "share":
            (self.installed / part).mkdir()
        for program in "bin/jugbase", "bin/jugbase-gen":
            os.link(BUILD / program, self.installed / program)
        (self.installed / "share/jugbase").symlink_to(ROOT / "data")
        self.env = dict(
            os.environ,
            JUGBASE_DATA=str(self.tables),
            TMPDIR=str(self.temporary),
            PATH=f"{self.installed / 'bin'}:{os.environ['PATH']}",
        )
        if not self.needs_memcheck:
            self.put_on_path("valgrind", "#!/bin/sh\necho 'left out, to save time' >&2; exit 1")

    def put_on_path(self, name, script):
        tools = tempfile.TemporaryDirectory()
        self.addCleanup(tools.cleanup)
        (Path(tools.name) / name).write_text(script)
        (Path(tools.name) / name).chmod(0o755)
        self.env["PATH"] = f"{tools.name}:{self.env['PATH']}"

    def sh(self, command, *words, stdin="", status=0):
        """Runs a bash command, with `words` as $1 and so on, and checks its exit status."""
        result = subprocess.run(
            ["bash", "-c", command, "bash", *map(str, words)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=self.folder,
            env=self.env,
            timeout=600,
            check=False,
        )
        self.assertEqual(result.returncode, status, f"{command}\n{result.stdout}\n{result.stderr}")
        return result

    def out(self, command, *words, **options):
        return self.sh(command, *words, **options).stdout

    def json(self, command, *words, **options):
        return json.loads(self.out(command, *words, **options))

    def error(self, command, *words, stdin=""):
        return self.sh(command, *words, stdin=stdin, status=2).stderr

    def start(self, *words, **options):
        process = subprocess.Popen(
            words,
            cwd=self.folder,
            env=self.env,
            text=True,
            **{
                "stdin": subprocess.PIPE,
                "stdout": subprocess.PIPE,
                "stderr": subprocess.PIPE,
                **options,
            },
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def peak_kilobytes(self, command, status=0):
        """The peak memory of the program that `command` names with $MEASURE before it."""
        self.sh(f"MEASURE='/usr/bin/time -f %M -o peak'; {command}", status=status)
        return int((self.folder / "peak").read_text().split()[-1])
