from gridrules.language.rule_facts import facts

RULE = """
var player.debt: number = start_debt  # never end_game()
shown value toll: number = 3
fuel_price = inherited + toll when city.port
forbid buy, build when player in zone
on round_end:
  player.debt = count(top of deck)
  announce("end_game costs {fine(player)}")
  if home == "Little Alton": stop
rank "debt" by least player.money
"""


def test_each_name_is_filed_under_what_the_rule_does_with_it():
    found = facts(RULE)
    assert found.declares == {"debt", "toll"}
    assert found.overrides == {"fuel_price"}
    assert found.forbids == {"buy", "build"}
    assert found.handles == {"round_end"}
    assert found.assigns == {"debt"}
    assert found.attributes == {"port", "money"}
    assert found.calls == {"count", "top", "announce", "fine"}
    assert {"start_debt", "toll", "home", "fine", "port"} <= found.reads
    assert "Little Alton" in found.quoted
    assert found.ranks


def test_a_word_in_a_comment_or_a_text_is_no_mention():
    assert "end_game" not in facts(RULE).names


def test_a_mention_knows_its_place():
    assert all(RULE[found.start : found.end].strip('"') == found.name for found in facts(RULE).mentions)


def test_the_shape_ignores_layout_and_comments_only():
    assert facts("a = (1+2)  # why").shape == facts("a = 1 + 2").shape != facts("a = 1 + 3").shape


def test_an_expression_has_facts_too():
    assert facts("[p for p in player.plants]").attributes == {"plants"}


def test_text_that_does_not_parse_still_tells_its_names():
    found = facts("# value old: number\nvalue toll: number = rate $ 2")
    assert found.declares == {"toll"}
    assert "rate" in found.names and "old" not in found.names
