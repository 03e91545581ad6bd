import json

from click.testing import CliRunner

from gridrules.cli.main import cli


def test_bench_reports_each_figure_for_each_ruleset():
    result = CliRunner().invoke(cli, ["bench", "classic/usa", "recharged/korea", "--games", "2", "--json"])
    rows = json.loads(result.output)["rulesets"]
    assert [row.pop("ruleset") for row in rows] == ["classic/usa", "recharged/korea"]
    assert {name for row in rows for name, figure in row.items() if figure > 0} == {
        *("games_per_second", "mean_rounds", "mean_moves", "copies_per_second")
    }
