"""Which languages this machine has. CI has them all, and there a test fails in place of a skip."""

import os
import subprocess

PROBES = {
    ".c": "gcc --version",
    ".cpp": "g++ --version",
    ".py": "python3 --version",
    ".java": "javac --version",
    ".js": "node --version",
    ".ts": "tsc --version",
    ".go": "go version",
    ".rs": "rustc --version",
    ".pas": "fpc -iV",
}


def works(command):
    return subprocess.run(command, shell=True, capture_output=True, cwd="/").returncode == 0


def require(test, command):
    """Skips the test unless `command` works. It may be given by the extension of a language."""
    command = PROBES.get(command, command)
    if not works(command):
        test.assertNotIn("JUGBASE_ALL_LANGUAGES", list(os.environ), f"`{command}` fails")
        test.skipTest(f"`{command}` fails")
