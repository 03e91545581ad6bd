"""What a layer says of itself: its name, its purpose and its sources."""

from __future__ import annotations

from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer

# The keys of a layer's `facts`, surest first.
CERTAINTY = {
    "rulebook": "From a rulebook",
    "publisher": "From the publisher",
    "summary": "From a summary",
    "single_source": "From a single source",
    "our_reading": "Our own reading",
}


def layer_name(layer: Layer) -> str:
    return str(layer.data.get("name", layer.id))


def layer_about(layer: Layer) -> str:
    return " ".join(layer.data.get("about", "").split())


def layer_author(layer: Layer) -> str:
    return " ".join(str(layer.data.get("author", "")).split())


def layer_version(layer: Layer) -> str:
    return " ".join(str(layer.data.get("version", "")).split())


def byline(layer: Layer) -> str:
    """Its author and version, as far as it gives them."""
    author, version = layer_author(layer), layer_version(layer)
    sentences = [f"By {author.removesuffix('.')}." if author else "", f"Version {version}." if version else ""]
    return " ".join(filter(None, sentences))


def layer_facts(layer: Layer) -> dict[str, str]:
    facts = layer.data.get("facts", {})
    return {kind: " ".join(facts[kind].split()) for kind in CERTAINTY if kind in facts}


def full_name(ruleset: Ruleset) -> str:
    """The ruleset's name, with its edition in brackets."""
    editions = [layer_name(layer) for layer in stack_of(ruleset).chain[:-1] if layer.group == "editions"]
    return f"{ruleset.name} ({editions[0]})" if editions else ruleset.name
