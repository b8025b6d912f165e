import re
import unittest

from support import ROOT


class Architecture(unittest.TestCase):
    def test_a_folder_uses_only_those_above_it_on_the_architecture_page(self):
        tree = (ROOT / "docs/architecture.md").read_text().split("```")[1]
        folders = [ROOT / name for name in re.findall(r"^((?:lookup|generator)/\S+)/ ", tree, re.M)]
        for source in [*ROOT.glob("lookup/**/*.?pp"), *ROOT.glob("generator/**/*.?pp")]:
            self.assertIn(source.parent, folders)
            top = source.relative_to(ROOT).parts[0]
            roots = [ROOT / top, ROOT / "lookup", ROOT / "lookup/include"]
            for name in re.findall(r'#include "(.*)"', source.read_text()):
                header = next(root / name for root in roots if (root / name).exists())
                self.assertLessEqual(
                    folders.index(header.parent), folders.index(source.parent), f"{source}: {name}"
                )
