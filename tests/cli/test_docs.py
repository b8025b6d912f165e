import re
import shutil
import unittest

from support import ROOT, SANITIZED, CommandTest


def timeless(text):
    text = re.sub(r"Wrote \S+/(\S+: .*, in) [\d.]+ \w+", r"Wrote \1 T", text)
    return re.sub(r"[\d,]+ inputs in [\d.]+ \w+", "N inputs in T", text)


class Manual(CommandTest):
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

    @unittest.skipIf(SANITIZED, "too slow")
    def test_each_console_example_prints_what_it_shows(self):
        (self.folder / "tests").symlink_to(ROOT / "tests")
        blocks = [
            block
            for page in self.pages
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)
        ]
        self.assertGreater(len(blocks), 10)
        for block in blocks:
            with self.subTest(block):
                shutil.rmtree(self.tables, ignore_errors=True)
                commands = "\n".join(re.findall(r"^\$ (.*)", block, re.M))
                printed = self.out(f"exec 2>&1\n{commands}\ntrue")
                self.assertEqual(
                    timeless(printed), timeless(re.sub(r"^\$ .*\n", "", block, flags=re.M))
                )
        for picture in set(ROOT.glob("docs/*.svg")) - {ROOT / "docs/graph.svg"}:
            self.assertEqual((self.folder / picture.name).read_text(), picture.read_text())

    def test_links_lead_somewhere(self):
        for page in self.pages:
            for link in re.findall(r'(?:\]\(|src=")(?!http)([^#)"]+)', page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")
