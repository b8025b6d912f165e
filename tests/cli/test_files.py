"""Building every table, and writing users' files whole or not at all."""

import os
import re
import unittest

from generated import each
from support import SANITIZED, CommandTest

UNITS = {"KB": 1e3, "MB": 1e6}


class BuildAll(CommandTest):
    @unittest.skipIf(SANITIZED, "too slow")
    def test_every_judges_sample_is_then_answered(self):
        self.sh("jugbase-gen build all")
        for query, answer in [
            ("jugs 999 1000 1000", "fill B\nsuccess\n"),
            ("milk 200 200 200", "0 200\n"),
            ("fill 96 97 199 62", "9859 62\n"),
            ("total 1000 998 3", "false\n"),
        ]:
            self.assertEqual(self.out(f"jugbase {query}"), answer)
        self.assertEqual(len(os.listdir(self.tables)), len(self.problems()))

    def problems(self):
        return re.findall(r"^  [a-z]+ .*\(\d+\)$", self.out("jugbase --help"), re.MULTILINE)

    def test_it_takes_no_options_of_one_table(self):
        for option in "--limit 5", "-o t", "--solver bfs":
            self.assertIn("only -j", self.error(f"jugbase-gen build all {option}"))

    @each({"pots": "pots 300 7 1", "cola": "cola 300 1 299", "pails": "pails 250 1 1 1"})
    def test_the_size_that_is_promised_is_within_a_factor_of_two(self, query):
        message = self.error(f"jugbase {query}")
        amount, unit = re.search(r"about ([\d.]+) (.B)", message).groups()
        self.sh(message.splitlines()[-1])
        [table] = self.tables.iterdir()
        self.assertTrue(0.5 < float(amount) * UNITS[unit] / table.stat().st_size < 2, message)


class WholeFiles(CommandTest):
    def test_a_failed_picture_leaves_the_old_one(self):
        self.sh("jugbase pots 3 5 4 --svg k.svg; cp k.svg old")
        self.assertIn("too large", self.error("ulimit -f 1; jugbase pots 99 100 50 --svg k.svg"))
        self.sh("cmp k.svg old && test ! -e .k.svg.tmp")

    def test_a_failed_test_set_leaves_no_file(self):
        self.assertIn("too large", self.error("ulimit -f 1; jugbase-gen cases pots set"))
        self.assertEqual(os.listdir(self.folder / "set"), [])

    def test_a_file_that_is_replaced_keeps_its_mode_and_its_link(self):
        commands = {"t.jugs": "jugbase-gen build cola -o", "k.svg": "jugbase pots 3 5 4 --svg"}
        for name, command in commands.items():
            for mode in "600", "664":
                self.sh(f"{command} {name} && chmod {mode} {name} && ln -sf {name} link-{name}")
                self.sh(f"{command} link-{name} && test -L link-{name}")
                self.assertEqual(self.out(f"stat -c %a {name}"), f"{mode}\n")

    def test_a_link_to_a_file_that_is_not_there_yet_is_followed(self):
        self.sh("ln -s new.svg b.svg; ln -s b.svg a.svg; jugbase pots 3 5 4 --svg a.svg")
        self.sh("test -L a.svg && test -L b.svg && test -s new.svg")
        for loop in "c.svg", "missing/../c.svg":
            self.error(f"rm -f c.svg; ln -s {loop} c.svg; jugbase pots 3 5 4 --svg c.svg")

    def test_a_picture_may_go_to_a_pipe(self):
        self.assertIn("</svg>", self.out("jugbase pots 3 5 4 --svg /dev/stdout | cat"))


class LongLine(CommandTest):
    @unittest.skipIf(SANITIZED, "sanitizers add memory")
    def test_it_takes_little_more_memory_than_its_text(self):
        (self.folder / "cases").write_text("3 5 4 " * 2_790_000)
        peak = self.peak_kilobytes("$MEASURE jugbase pots --steps < cases | uniq -c > counts")
        self.assertLess(peak, 24 * 1024)
        self.assertEqual(self.out("cat counts").split(), ["2790000", "6"])
