"""An author's folder, and the command line, for the tests of the conformance tools."""

import json
import textwrap

from click.testing import CliRunner

from gridrules.cli.main import cli

# For one player count only, so that there is one program to compile.
TAX = """
    format: 1
    name: Coal tax
    extends: classic/germany
    players: 3
    tables:
      tax: {says: The tax on coal., values: {step 1: 1, step 2-3: 2}}
    rules:
      coal-tax:
        says: Coal costs the tax more.
        rule: |
          fuel_price = inherited + tax when fuel == coal
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def scenario(name, body, ruleset="../ruleset.yaml", players="[Ann, Bob, Cy]"):
    """Its body starts on line 5."""
    return f"format: 1\nname: {name}\nruleset: {ruleset}\nplayers: {players}\n{textwrap.dedent(body).strip()}\n"


def buying(name, fuel, money, ruleset="../ruleset.yaml", step=1):
    """Ann has 50, and buys one token from a full track, which starts at 1."""
    body = f"""
        given: {{step: {step}, phase: resources, turn: Ann, plants: {{Ann: [5]}}, fuel_market: {{{fuel}: 24}}}}
        play:
        - Ann: buy {fuel}
        - expect: {{money: {{Ann: {money}}}}}
    """
    return scenario(name, body, ruleset)


def run(*arguments):
    result = CliRunner().invoke(cli, [str(each) for each in arguments], catch_exceptions=False)
    assert "Traceback" not in result.output
    return result


def check(*arguments):
    return run("test", "--games", 0, "--jobs", 1, *arguments)


def report(*arguments):
    return json.loads(check("--json", *arguments).stdout)


def statuses(*arguments):
    return {each["name"]: each["status"] for each in report(*arguments)["tests"]}
