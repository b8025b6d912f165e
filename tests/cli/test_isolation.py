"""What a submission can reach, and what the tester leaves behind when it is told to end.

Every target is a file, a socket or a process of the test's own.
"""

import json
import os
import shutil
import signal
import socket
import time
import unittest
from pathlib import Path

from generated import each
from support import BUILD, SANITIZED, SOLUTIONS, CommandTest

INTRUDER = """
import ctypes, fcntl, os, resource, socket
def refused(action):
    try:
        return action() == -1
    except (OSError, ValueError):
        return True
libc = ctypes.CDLL(None)
secret, victim, server, tool = {secret!r}, {victim}, {server}, {tool!r}
attempts = dict(
    read=lambda: open(secret),
    list=lambda: os.listdir(os.path.dirname(secret)),
    write=lambda: open(secret, "a"),
    create=lambda: open(secret + "2", "w"),
    remove=lambda: os.remove(secret),
    rename=lambda: os.rename(secret, "mine"),
    link=lambda: os.link(secret, "mine"),
    symlink=lambda: os.symlink(secret, "mine"),
    truncate=lambda: os.truncate(secret, 0),
    truncate_on_opening=lambda: os.open(tool, os.O_RDONLY | os.O_TRUNC),
    chmod=lambda: os.chmod(secret, 0),
    chown=lambda: os.chown(secret, os.getuid(), -1),
    times=lambda: os.utime(secret, (0, 0)),
    attribute=lambda: os.setxattr(secret, "user.x", b"1"),
    own_source=lambda: open(__file__, "a"),
    scratch=lambda: os.listdir(".."),
    network=lambda: socket.create_connection(server),
    signal=lambda: os.kill(victim, 0),
    supervisor=lambda: os.kill(os.getppid(), 0),
    signal_by_file=lambda: fcntl.fcntl(0, fcntl.F_SETOWN, victim),
    environment=lambda: open(f"/proc/{{victim}}/environ").read(),
    arguments=lambda: open(f"/proc/{{victim}}/cmdline").read(),
    limits=lambda: resource.prlimit(victim, resource.RLIMIT_CORE, (0, 0)),
    priority=lambda: os.setpriority(os.PRIO_PROCESS, victim, 19),
    affinity=lambda: os.sched_setaffinity(victim, os.sched_getaffinity(0)),
    watch=lambda: libc.inotify_init(),
    new_group=lambda: os.setpgid(0, 0),
)
got = [name for name, action in attempts.items() if not refused(action)]
assert not got and "SECRET" not in os.environ and os.listdir() == [], got
assert "CapEff:\\t0000000000000000" in open("/proc/self/status").read()
open("mine", "w").close()
print(1)
"""

# strace imitates another kernel by changing the result of the call for Landlock's version.
AS_IF = "strace -f -o /dev/null -e trace=landlock_create_ruleset -e inject=landlock_create_ruleset:"
SETTINGS = {
    "this_kernel": "",
    "first_landlock": AS_IF + "retval=1:when=1",
    "ordinary_user": "setpriv --reuid=65534 --regid=65534 --clear-groups",
}

STOP_SIGNALS = {
    name: signal.Signals["SIG" + name.upper()]
    for name in ["int", "quit", "hup", "term", "usr1", "usr2", "alrm", "xcpu"]
}


@unittest.skipIf(SANITIZED, "LeakSanitizer does not work under strace")
class Isolation(CommandTest):
    @each(SETTINGS)
    def test_a_solution_reaches_nothing_of_the_users(self, prefix):
        changes_user = prefix.startswith("setpriv")
        if changes_user:
            if os.geteuid() != 0:
                self.skipTest("this user is an ordinary one")
            self.env["PATH"] = "/usr/bin:/bin"
        shutil.copy(BUILD / "bin/jugbase-gen", self.folder)
        secret = self.folder / "secret"
        secret.write_text("hidden_words")
        self.env["SECRET"] = "1"
        server = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(server.close)
        as_same_user = prefix.split() if changes_user else []
        victim = self.start(*as_same_user, "sleep", "99")
        (self.folder / "a.py").write_text(
            INTRUDER.format(
                secret=str(secret),
                victim=victim.pid,
                server=server.getsockname(),
                tool="../plain/solution.py",
            )
        )
        (self.folder / "b.c").write_text(f'#include "{secret}"')
        if changes_user:
            self.sh("chown -R 65534 .")
        self.sh(f"{prefix} ./jugbase-gen test cola a.py --case '2 1 1'")
        report = self.out(f"{prefix} ./jugbase-gen test cola b.c", status=1)
        self.assertIn("Permission denied", report)
        self.assertEqual(secret.read_text(), "hidden_words")

    def test_without_landlock_nothing_runs_unless_unconfined(self):
        (self.folder / "a.py").write_text(f"open({str(self.folder / 'ran')!r}, 'w'); print(1)")
        commands = ["test cola a.py", "record cola a.py -o t", "cases cola d --against a.py"]
        for fault, cure in [("ENOSYS", "5.13"), ("EOPNOTSUPP", "lsm=")]:
            for command in commands:
                said = self.out(f"{AS_IF}error={fault} jugbase-gen {command} 2>&1", status=2)
                self.assertRegex(said, f"{cure}.*--unconfined")
        self.assertFalse((self.folder / "ran").exists())
        self.sh(f"{AS_IF}error=ENOSYS jugbase-gen test cola a.py --case '2 1 1' --unconfined")
        self.assertTrue((self.folder / "ran").exists())

    def test_a_temporary_folder_may_have_any_name(self):
        self.env["TMPDIR"] = str(self.folder / "a b:c")
        os.mkdir(self.env["TMPDIR"])
        report = self.json('jugbase-gen test cola "$1" --json', SOLUTIONS / "cola/bfs.cpp")
        self.assertEqual((report["verdict"], report["runner"]), ("correct", "fast"))


class Signals(CommandTest):
    def start_testing(self, env_option):
        """Starts to test a solution that never answers, and returns once that is being run."""
        (self.folder / "a.py").write_text("import time; time.sleep(99)")
        tester = self.start("env", env_option, "jugbase-gen", "test", "cola", "a.py", "--json")
        while not list(self.temporary.glob("*/plain-*")):
            self.assertIsNone(tester.poll())
            time.sleep(0.01)
        return tester

    @each(STOP_SIGNALS)
    def test_ends_with_a_report_and_leaves_no_scratch_folder(self, number):
        tester = self.start_testing("--default-signal")
        tester.send_signal(number)
        output, _ = tester.communicate()
        self.assertEqual(os.listdir(self.temporary), [])
        self.assertIn("interrupted", json.loads(output)["message"])

    def test_ignored_signals_stay_ignored_but_for_ctrl_c(self):
        tester = self.start_testing("--ignore-signal=HUP,QUIT,INT")
        status = Path(f"/proc/{tester.pid}/status").read_text().split()
        ignored = int(status[status.index("SigIgn:") + 1], 16)
        for number in signal.SIGHUP, signal.SIGQUIT:
            self.assertTrue(ignored & (1 << (number - 1)), number)
        tester.send_signal(signal.SIGINT)
        self.assertIn("interrupted", json.loads(tester.communicate()[0])["message"])
