import shutil
import unittest

from support import BUILD, ROOT, SANITIZED, SOLUTIONS, CommandTest


@unittest.skipIf(SANITIZED, "the library would need the sanitizers' own")
class Installed(CommandTest):
    def assert_works_from(self, prefix):
        moved = self.folder / "moved 目录"
        (self.folder / prefix).rename(moved)
        self.env["PATH"] = self.env["PATH"].replace(str(self.installed), str(moved), 1)
        self.assertTrue(self.json("jugbase info pots --json")["path"].startswith(str(moved)))
        self.sh("jugbase-gen build pots --limit 120 --solver formula -o t && jugbase diff pots t")
        self.assertEqual(self.out("jugbase cola 4 1 3"), "3\n")
        report = self.json(
            'jugbase-gen test pots "$1" --limit 9 --json', SOLUTIONS / "pots/bfs.cpp"
        )
        self.assertEqual((report["checked"], report["runner"]), (525, "fast"))
        for program, option in [("jugbase", "explain"), ("jugbase-gen", "against")]:
            self.assertIn(option, (moved / f"share/man/man1/{program}.1").read_text())
            script = moved / f"share/bash-completion/completions/{program}"
            self.assertIn(option, script.read_text())

        self.sh(
            'cmake -S "$1" -B example -DCMAKE_PREFIX_PATH="$2" && cmake --build example',
            ROOT / "docs/example",
            moved,
        )
        self.assertTrue(self.out("example/example t").startswith("196 moves\n6\nFILL(2)\n"))
        self.assertIn("cannot open", self.error("example/example nothing"))

    def test_cmake_install(self):
        self.sh('cmake --install "$1" --prefix prefix', BUILD)
        self.assert_works_from("prefix")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "not a Debian system")
    def test_debian_package(self):
        self.sh(
            'cpack --config "$1" && dpkg-deb --extract jugbase_*.deb root',
            BUILD / "CPackConfig.cmake",
        )
        self.assert_works_from("root/usr")
