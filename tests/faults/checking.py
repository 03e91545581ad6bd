"""Writes a variant, and gives what `check` finds in it."""

import textwrap

from writing import write

from gridrules.ruleset.checks.file_kinds import examine_subject


def rule(text, name="mine", more=""):
    """In a file that starts with it, the rule's text starts on line 7."""
    lines = textwrap.indent(textwrap.dedent(text).strip("\n"), " " * 6)
    return f"rules:\n  {name}:\n    says: The rule {name}.\n    rule: |\n{lines}\n{more}"


def found(folder, text, extends="classic/germany", players=4):
    path = write(folder, "variant.yaml", f"format: 1\nextends: {extends}\n{text}\nplayers: {players}\n")
    return examine_subject(str(path)).findings.diagnostics


def places(diagnostics):
    return [(each.severity, each.code, each.where.line) for each in diagnostics]
