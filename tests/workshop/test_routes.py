"""Whom the workshop answers, and the jobs that it runs."""

import httpx
import pytest
from workshop.designing import open_workshop

from gridrules.web.common import Refusal
from gridrules.web.workshop.figure_grids import take_balance
from gridrules.web.workshop.variant_files import PROPOSAL

LOOK = {"version": None, "screen": "map", "options": {}}
PLAYTEST = {"players": 4, "games": "50,000", "bots": "simple", "against": ""}


def test_it_answers_only_its_own_page(file):
    with open_workshop(file.parent) as url, httpx.Client(base_url=url, trust_env=False, verify=False) as client:
        assert client.post("api/look", json=LOOK).json()["name"] == "House rules"
        assert client.post("api/look", json=LOOK, headers={"Host": "other.test"}).status_code == 403
        assert client.post("api/look", json=LOOK, headers={"Origin": "http://other.test"}).status_code == 403
        assert client.post("api/look", content="{}").status_code == 415
        assert client.post("api/look", json=LOOK | {"screen": []}).status_code == 400
        assert client.get("results/..%2Fruleset.yaml").status_code == 404


def test_a_request_cannot_name_a_bot_of_its_own(bench_with):
    with pytest.raises(Refusal, match="not one of the choices"):
        bench_with().start_job("playtest", PLAYTEST | {"bots": "mine:Bot"})


def test_a_job_can_be_cancelled(bench_with, file):
    bench = bench_with()
    bench.start_job("playtest", PLAYTEST)
    bench.dismiss_job("playtest")
    bench.jobs["playtest"].wait()
    assert bench.job_states()["playtest"]["state"] == "cancelled"
    assert not (file.parent / "results").exists()


@pytest.mark.slow
def test_a_job_tells_its_progress_and_imports_nothing_from_the_folder(bench_with, file):
    (file.parent / "click.py").write_text("raise SystemExit('imported')")
    bench = bench_with()
    bench.start_job("playtest", PLAYTEST | {"games": "4"})
    bench.jobs["playtest"].wait()
    state = bench.job_states()["playtest"]
    assert (state["state"], state["done"], state["total"]) == ("done", 4, 4), state


def test_a_balance_is_taken_figure_by_figure(bench_with, file):
    bench = bench_with("refill: {coal: {4 players: {step 1: 9}}, oil: 7}  # mine\n")
    (file.parent / PROPOSAL).parent.mkdir()
    toll = "tables: {toll: {says: A toll., values: 2}}\nrules: {toll: {says: Dear., rule: slot_price = 9 + toll}}\n"
    (file.parent / PROPOSAL).write_text("format: 1\nextends: ../ruleset.yaml\nrefill: {coal: 2}\n" + toll)
    bench.apply(take_balance)
    own = bench.variant.own
    assert (own["refill"], list(own["rules"]), own["tables"]["toll"]["values"]) == ({"coal": 2, "oil": 7}, ["toll"], 2)
    assert "# mine" in file.read_text()


def test_a_result_may_style_itself_but_run_no_script(file):
    (file.parent / "results").mkdir()
    (file.parent / "results" / "playtest.html").write_text("<p>A report</p>")
    with open_workshop(file.parent) as url, httpx.Client(base_url=url, trust_env=False, verify=False) as client:
        policy = client.get("results/playtest.html").headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; style-src 'unsafe-inline';")
        assert client.get("/").headers["content-security-policy"].startswith("default-src 'self';")


@pytest.mark.parametrize("x", [True, "12", None, float("nan"), float("inf")])
def test_a_position_is_made_of_real_numbers(bench_with, x):
    with pytest.raises(Refusal, match=r"positions\.Essen\.x"):
        bench_with().edit("move_cities", {"positions": {"Essen": {"x": x, "y": 1}}})


def test_a_whole_number_is_written_as_one(bench_with, file):
    bench_with().edit("move_cities", {"positions": {"Essen": {"lat": 52, "lon": 7.25}}})
    assert "lat: 52, lon: 7.25" in (file.parent / "map.yaml").read_text()
