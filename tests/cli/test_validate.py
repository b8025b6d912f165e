"""`check --validate` reads its standard input from wherever the caller left it."""

from support import CommandTest

AFTER_ONE_LINE = "{ read -r skipped; jugbase-gen check pots --validate; } < lines"


class PartlyReadInput(CommandTest):
    def test_a_line_that_was_already_read_is_not_held_against_the_rest(self):
        (self.folder / "lines").write_text("not a case\n3 5 4\n")
        self.sh(AFTER_ONE_LINE, status=42)

    def test_a_line_that_was_already_read_does_not_stand_in_for_the_rest(self):
        (self.folder / "lines").write_text("3 5 4\n")
        self.assertIn("it holds no case", self.sh(AFTER_ONE_LINE, status=43).stderr)
