"""The examples in the README and the reference pages work as printed."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from writing import played, variant, with_rule, write

import gridrules
from gridrules.cli.main import COMMANDS, cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language, after="", before=None):
    text = (ROOT / page).read_text(encoding="utf-8")
    section = text[text.index(after) : text.index(before) if before else None]
    return re.findall(rf"^```{language}\n(.*?)^```", section, re.M | re.S)


RULES = blocks("docs/language.md", "text")


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule[:20])
def test_each_rule_in_the_language_page_plays(tmp_path, rule):
    assert played(with_rule(tmp_path, rule), rounds=3).round == 4


@pytest.mark.parametrize("text", blocks("docs/rulesets.md", "yaml"), ids=lambda text: text[:12])
def test_each_file_in_the_ruleset_page_plays(tmp_path, text):
    whole = text.startswith("format")
    rules = gridrules.load(write(tmp_path, "whole.yaml", text)) if whole else variant(tmp_path, text)
    assert played(rules, rounds=3).round == 4


def test_the_record_in_the_testing_page_holds(tmp_path):
    path = write(tmp_path, "record.yaml", blocks("docs/testing.md", "yaml", after="## Records")[0])
    assert CliRunner().invoke(cli, ["test", str(path)]).exit_code == 0


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(tmp_path, monkeypatch, capsys, page):
    monkeypatch.chdir(tmp_path)
    exec(blocks(page, "python")[0], {})
    assert re.search("Ann|Bob|Cy|Di", capsys.readouterr().out)


def test_the_readmes_variant_goes_through_its_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for text in blocks("README.md", "yaml"):
        write(tmp_path, text.partition("\n")[0].removeprefix("# "), text)
    lines = [line for text in blocks("README.md", "sh") for line in text.splitlines() if line.startswith("gridrules")]
    assert len(lines) > 5
    for words in (shlex.split(line, comments=True)[1:] for line in lines):
        if words[0] != "serve":
            few = ["--games", "4", "--jobs", "1"] if words[0] == "simulate" else []
            result = CliRunner().invoke(cli, words + few, input="quit\n")
            assert result.exit_code == 0, result.output


def test_the_readme_names_every_command_and_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [name for name in COMMANDS if not re.search(rf"(`|gridrules ){name}\b", readme)] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []
