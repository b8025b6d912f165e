"""What a folder holds: whose files are whose, programs of several files, and what is none."""

import json

from generated import each
from support import CommandTest
from toolchains import LANGUAGES

CASE = "--case '2 1 1'"  # Its answer is 1.

C_MAIN = '#include <stdio.h>\n#include "cups.h"\nint main(void) { printf("%d\\n", pours()); }\n'
RIGHT = "print(1)"


class Folders(CommandTest):
    needs_memcheck = False

    def write(self, files, under="class"):
        for name, text in files.items():
            (self.folder / under / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / under / name).write_text(text)

    def rows(self, path="class", status=0, arguments=f"cola {CASE}"):
        problem, options = arguments.split(" ", 1)
        text = self.out(f"jugbase-gen test {problem} {path} --json {options}", status=status)
        self.reports = {report["solution"]: report for report in map(json.loads, text.splitlines())}
        return {name.removeprefix("class/"): each["verdict"] for name, each in self.reports.items()}

    @each(LANGUAGES)
    def test_a_program_of_several_files_has_one_row(self, language):
        language.require(self)
        self.write(language.project, "class/ann")
        self.write({"bo/a.py": RIGHT})
        main = next(iter(language.project))
        self.assertEqual(list(self.rows()), [f"ann/{main}", "bo/a.py"])
        self.assertEqual(self.rows("class/ann"), {f"ann/{main}": "no-fault-found"})

    def test_a_lone_file_that_needs_a_neighbour_is_told_to_give_its_folder(self):
        self.write({"main.c": C_MAIN, "cups.h": "int pours(void) { return 1; }"}, "c")
        self.write(LANGUAGES["python"].project, "py")
        for path in "c/main.c", "py/main.py":
            self.assertIn("give its folder", self.out(f"jugbase-gen test cola {path}", status=2))

    def test_files_at_the_top_stand_alone_and_no_one_uses_anothers(self):
        self.write({"a.py": "import cups\nprint(1)", "b.py": RIGHT, "cups.py": "print(1)"})
        self.write({"ann/a.py": "import theirs\nprint(1)", "bo/theirs.py": RIGHT})
        self.assertEqual(
            self.rows(status=2),
            {
                "a.py": "not-run",
                "ann/a.py": "not-run",
                "b.py": "no-fault-found",
                "bo/theirs.py": "no-fault-found",
                "cups.py": "no-fault-found",
            },
        )

    def test_a_source_that_none_uses_has_a_row_and_is_not_linked(self):
        self.write(LANGUAGES["c"].project, "class/ann")
        self.write({"ann/old/search.c": "int pours(void) { return 2; }", "bo/a.c": "int mian() {}"})
        self.assertEqual(
            self.rows(status=1),
            {
                "ann/old/search.c": "compile-error",
                "ann/src/main.c": "no-fault-found",
                "bo/a.c": "compile-error",
            },
        )

    def test_a_fault_in_a_helper_has_its_line_and_a_command_that_repeats_it(self):
        files = dict(LANGUAGES["c"].project)
        files["src/search.c"] = "int first[2];\nint pours(void) { volatile int at = 2;\n" \
            "return 1 + 0 * ((volatile int*)first)[at] + 0 * first[at]; }"
        del files["src/data.c"]
        self.write(files, "ann")
        smallest = self.json(f"jugbase-gen test cola ann {CASE} --json", status=1)["smallest"]
        self.assertRegex(smallest["cause"], "^search.c:3: ")
        self.assertEqual(self.json(smallest["command"] + " --json", status=1)["smallest"], smallest)

    def test_what_a_course_site_exports(self):
        self.write(
            {
                "ann/pots.py.txt": RIGHT,
                "ann/__MACOSX/pots.py": "?",
                "ann/.idea/run.py": "?",
                "ann/cmake-build-debug/CMakeCXXCompilerId.cpp": "?",
                "ann/build/CMakeCache.txt": "",
                "ann/build/checks/probe.c": "?",
                "ann/report.docx": "?",
                "ann/gradlew.bat": "?",
                "ann/module-info.java": "?",
                "ann/pyvenv.cfg": "",
                "bo/work.zip": "PK",
                "cy/work.ipynb": "{}",
                "di/report.pdf": "?",
                ".git/hooks/run.py": "?",
            }
        )
        (self.folder / "class/ed").mkdir()
        self.sh("cp /bin/true class/ann/pots")
        rows = list(self.rows(status=2))
        self.assertEqual(rows, ["ann/pots.py.txt", "bo/work.zip", "cy/work.ipynb", "di", "ed"])
        messages = [report["message"] for report in self.reports.values()]
        for message, words in zip(messages, ["^$", "unpack", "export", "no program", "no program"]):
            self.assertRegex(message, words)

    def test_a_link_that_leads_out_is_not_followed(self):
        self.write({"private.h": "#error hidden words", "answers/a.py": RIGHT}, "coach")
        self.write({"ann/a.py": RIGHT, "bo/a.c": '#include "cups.h"\nint main(void) {}'})
        self.sh(
            "cd class; ln -s ../coach/private.h top.c; ln -s ../coach/answers cy;"
            "ln -s ../../coach/private.h bo/cups.h; ln -s ../ann/a.py bo/copied.py;"
            "ln -s a.py ann/own.py"
        )
        rows = self.rows(status=2)
        for name in "top.c", "cy", "bo/cups.h", "bo/copied.py":
            self.assertIn("leads out", self.reports[f"class/{name}"]["message"])
        self.assertEqual((rows["ann/own.py"], rows["bo/a.c"]), ("no-fault-found", "not-run"))
        self.assertNotIn("hidden words", json.dumps(self.reports))

    def test_a_class_in_which_only_the_coach_has_a_program_keeps_its_bounds(self):
        self.write({"model.py": RIGHT, ".key/marks.h": "#error hidden", "key.h": "#error hidden"})
        self.write({"ann/a.c": '#include "../key.h"\nint mian() {}', "bo/notes.txt": ""})
        self.sh("cd class; ln -s ../.key/marks.h bo/a.c; ln -s .key/marks.h top.c; ln -s ann cy")
        rows = self.rows(status=2)
        self.assertEqual(list(rows), ["ann/a.c", "bo/a.c", "cy", "model.py", "top.c"])
        self.assertNotIn("hidden", json.dumps(self.reports))

    def test_an_empty_folder_among_those_named_stops_no_other(self):
        self.write({"ann/a.py": RIGHT, "bo/notes.txt": ""})
        self.assertEqual(list(self.rows("class/*", status=2)), ["ann/a.py", "bo"])

    def test_each_attempt_at_a_function_has_its_row(self):
        method = "class Solution { public: bool %s(int x, int y, int t) { return gcd(x, y); } %s };"
        self.write({"a.cpp": method % ("canMeasureWater", "int gcd(int, int) { return 1; }")})
        self.write({"b.cpp": method % ("canMesureWater", "")})
        rows = self.rows(status=2, arguments="leetcode365 --case '3 5 4'")
        self.assertEqual(rows, {"a.cpp": "no-fault-found", "b.cpp": "not-run"})

    def test_a_function_takes_its_helpers_and_its_own_tests_get_no_row(self):
        self.write(
            {
                "jugs.py": "from maths import unit\nclass Solution:\n"
                "  def canMeasureWater(self, x, y, t): return t <= x + y and t % unit(x, y) == 0",
                "maths.py": "from math import gcd as unit",
                "try.py": "from jugs import Solution\nprint(Solution().canMeasureWater(3, 5, 4))",
            }
        )
        rows = self.rows(arguments="leetcode365 --limit 3")
        self.assertEqual(rows, {"jugs.py": "no-fault-found"})
