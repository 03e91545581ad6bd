"""Building a rule as the page does, with its search and its calls to the server, but without drawing anything."""

import json
from importlib.resources import files

from gridrules.sentences.phrases import Fragment
from gridrules.web.workshop.sentence_editing import BlankChange, built, what_fits

SEARCH = files("gridrules.web.workshop").joinpath("static", "offer_search.js").read_text(encoding="utf-8")
# The offers go as one text, since Playwright is slow to hand over many small objects.
FIRST_FOUND = """async ([source, fitting, query]) => {
  const { searched } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const { offers, kinds } = JSON.parse(fitting);
  return searched(offers, query, kinds)[0];
}"""


def fragment(data):
    return Fragment(
        data["phrase"], data["text"], {key: list(map(fragment, inner)) for key, inner in data["blanks"].items()}
    )


def changed(bench, sentences, address, old=None, **change):
    return built(bench.draft(), old, sentences and fragment(sentences), BlankChange(address, **change))


def buttons(pieces):
    """The name of each button that opens a blank, with the blank's address."""
    for piece in (piece for piece in pieces if not isinstance(piece, str)):
        if "gap" in piece:
            yield f"{'Fill in' if piece['needed'] else 'Add'}: {piece['gap']}", piece["address"]
        elif "clause" in piece:
            yield f"Change {piece['label']}", piece["address"]
        yield from buttons(piece.get("clause") or piece.get("lines", ()))


class SentenceBuilder:
    """`page` is any page of a browser. It only runs the search."""

    def __init__(self, bench, page):
        self.bench, self.page = bench, page
        self.shown = built(bench.draft(), None, None, None)
        self.open_blank = self.shown["unfinished"][0]["address"]

    def take_step(self, step):
        """A step as `house_rules.yaml` writes it."""
        if step.startswith("> "):
            name, _, place = step.removeprefix("> ").partition("#")
            addresses = [address for label, address in buttons(self.shown["pieces"]) if label == name]
            self.open_blank = addresses[int(place or 0) - 1]
            return
        assert self.open_blank, f"no blank is open for: {step}"
        self.shown = changed(self.bench, self.shown["sentences"], self.open_blank, **self._filling(step))
        unfinished = [gap["address"] for gap in self.shown["unfinished"]]
        in_this_sentence = [address for address in unfinished if address[0] == self.open_blank[0]]
        self.open_blank = next(iter(in_this_sentence or unfinished), None)

    def _filling(self, query):
        fitting = what_fits(self.bench.variant, None, fragment(self.shown["sentences"]), self.open_blank)
        if fitting["typing"] and (fitting["typing"] != "number" or query.isdecimal()):
            return {"typed": query}
        offer = self.page.evaluate(FIRST_FOUND, [SEARCH, json.dumps(fitting), query])
        assert offer, f"nothing is found for: {query}"
        return {"fragment": fragment(offer["fragment"]), "for_each": offer["for_each"]}
