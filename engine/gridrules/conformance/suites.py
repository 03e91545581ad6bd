"""What is run to test a ruleset: its own scenarios, and those of each layer below it that still apply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path

from gridrules.conformance.cases import Case
from gridrules.conformance.file_cache import FileCache, map_of, only_edition, owner_of, parts_of, with_names_of
from gridrules.conformance.inheritance.accepted import AcceptedOutcome, waivers_in
from gridrules.conformance.inheritance.other_counts import stretched_to
from gridrules.conformance.scenarios.discovery import attempt
from gridrules.game.inspection import program_for, stack_of, usual_count
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer, built_in_layer, built_in_names, find_module, is_path
from gridrules.ruleset.merging import NO_MAP
from gridrules.ruleset.parts import layers_for
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.file_kind import FileKind, kind_of
from gridrules.source.located import NOWHERE, Location
from gridrules.source.wording import counted
from gridrules.source.yaml_reader import read_yaml

_NAMES_PLACES = "it names places on another map"


@dataclass(eq=False)
class Suite:
    """The tests of the named `layer`. If that has no map, `ruleset` is the one that most of its scenarios name."""

    title: str
    layer: Layer
    ruleset: Ruleset
    file_cache: FileCache
    modules: Sequence[str]
    cases: list[Case] = field(default_factory=list)
    broken: list[RulesetError] = field(default_factory=list)
    # Follows the title, to tell it from the same ruleset on its usual edition.
    note: str = ""

    @property
    def player_counts(self) -> list[int]:
        return [count for count in self.ruleset.player_counts if _has(self.ruleset, count, self.layer)]

    @property
    def own_layers(self) -> list[Layer]:
        """The author's files, or else the one layer that was named."""
        if self.title != self.ruleset.id:
            return [self.layer]
        return [layer for layer in stack_of(self.ruleset).layers if not layer.is_built_in] or [self.layer]

    @property
    def covered_layers(self) -> list[Layer]:
        """As `own_layers`, but a built-in ruleset answers for all that it is made of."""
        whole = self.title == self.ruleset.id and all(layer.is_built_in for layer in stack_of(self.ruleset).layers)
        return stack_of(self.ruleset).layers if whole else self.own_layers

    @property
    def why_nothing_applies(self) -> str:
        """If it inherits scenarios and can play none of them, the commonest reason; otherwise empty."""
        inherited = [case for case in self.cases if case.inherited]
        if not inherited or any(case.can_fail for case in inherited):
            return ""
        ((reason, _),) = Counter(case.skip for case in inherited).most_common(1)
        scenarios = counted(len(inherited), "scenario")
        return f"{self.title}{self.note} played none of the {scenarios} that it inherits: {reason}"

    def varied(self, edition: str, modules: Sequence[str]) -> Suite:
        return suite_of(self.file_cache, str(self.layer.path), [*self.modules, *modules], edition)


def suite_of(file_cache: FileCache, name: str, modules: Sequence[str] = (), edition: str | None = None) -> Suite:
    """The suite of a built-in id, a layer's name or a ruleset file. Raises if the ruleset is not valid."""
    layer, ruleset = _named(file_cache, name, modules, edition)
    if ruleset and layer.group in ("editions", "boards"):
        edition = stack_of(ruleset).edition
    playable = ruleset is not None and map_of(ruleset, usual_count(ruleset)) is not NO_MAP
    at_home = partial(case_at_home, file_cache, modules=modules, edition=edition, layer=layer)
    found = [attempt(at_home, record) for record in file_cache.scenarios(layer)]
    own = [case for case in found if isinstance(case, Case)]
    broken = [problem for problem in found if isinstance(problem, RulesetError)]
    if ruleset is None or not playable:
        ruleset = _host(layer, own, broken)
    suite = Suite(ruleset.id if playable else layer.id, layer, ruleset, file_cache, modules, own, broken)
    if not layer.is_built_in or modules:
        for count in ruleset.player_counts:
            program_for(ruleset, count)
    for stacked in stack_of(ruleset).layers:
        file_cache.accepted(stacked)  # so that a broken file is reported once
    suite.cases += _inherited_cases(suite)
    return suite


def _named(
    file_cache: FileCache, name: str, modules: Sequence[str], edition: str | None
) -> tuple[Layer, Ruleset | None]:
    """The layer, and its ruleset unless it is a module."""
    base = built_in_layer("base", "base")
    if name == "base" or (is_path(name) and Path(name).resolve() == base.absolute_path):
        return base, None
    if name in built_in_names("modules") or (is_path(name) and kind_of(read_yaml(Path(name))) is not FileKind.RULESET):
        return find_module(name, NOWHERE), None
    ruleset = file_cache.ruleset(name, modules, edition)
    return stack_of(ruleset).chain[-1], ruleset


def case_at_home(
    file_cache: FileCache,
    record: Record,
    modules: Sequence[str] = (),
    edition: str | None = None,
    layer: Layer | None = None,
) -> Case:
    """The record under the ruleset that it names, as changed by the command line."""
    home = file_cache.home(record)
    if not modules and edition in (None, stack_of(home).edition):
        return Case(record, home, layer)
    ruleset = file_cache.home(record, modules, edition)
    if record.player_count not in home.player_counts:
        return Case(record, home, layer)  # which reports it
    if layer is None:
        return Case(record, ruleset)
    if modules:
        return _inherited_case(file_cache, record, ruleset, layer)
    if skip := _why_not(file_cache, record, ruleset):
        return Case(record, ruleset, layer, skip=skip)
    if _needs_its_own_map(file_cache, record, ruleset):
        return Case(record, ruleset, layer, skip=_NAMES_PLACES)
    return Case(record, ruleset, layer, accepted=_waivers(record, ruleset, layer))


def _inherited_case(file_cache: FileCache, record: Record, ruleset: Ruleset, layer: Layer) -> Case:
    home = file_cache.home(record)
    if record.player_count not in ruleset.player_counts:
        stretched = stretched_to(ruleset, record.player_count)
        if isinstance(stretched, str):
            return Case(record, ruleset, layer, home, stretched)
        return replace(_inherited_case(file_cache, record, stretched, layer), at_other_count=True)
    ruleset = with_names_of(home, ruleset)
    case = partial(Case, record, ruleset, layer, home)
    if skip := _why_not(file_cache, record, ruleset):
        return case(skip)
    parts = parts_of(ruleset, record.player_count)
    layers = dict.fromkeys(part.layer for part in parts)
    accepted = tuple(entry for stacked in layers for entry in file_cache.accepted(stacked) if entry.is_about(record))
    if not _needs_its_own_map(file_cache, record, ruleset):
        return case(accepted=accepted + _waivers(record, ruleset, layer))
    authors = [part.data for part in parts if not part.layer.is_built_in]
    # On another edition of its own board, that edition's scenarios stand in for it.
    is_own_board = any(stacked.absolute_path == stack_of(home).chain[-1].absolute_path for stacked in layers)
    if not authors or not layer.is_built_in or is_own_board:
        return case(_NAMES_PLACES)
    # A ruleset with its own map, or with waivers, need not account for another map's scenarios.
    advisory = any("map" in part or "waive" in part for part in authors)
    return case(_NAMES_PLACES, accepted, on_home_map=True, advisory=advisory)


def _host(layer: Layer, own: list[Case], broken: list[RulesetError]) -> Ruleset:
    """The ruleset on which a layer without a map is tested."""
    homes = Counter(case.ruleset for case in own if not case.skip and _has(case.ruleset, case.players, layer))
    if homes:
        return homes.most_common(1)[0][0]
    if broken:
        raise RulesetError(diagnostic for problem in broken for diagnostic in problem.diagnostics)
    hint = f"put scenarios that use it in {layer.scenario_folder}, or test a board with it: RULESET --module MODULE"
    message = f"{layer.id} holds no tests: it has no scenarios, and no map to play on"
    raise error("no-tests", message, Location(str(layer.path)), hint)


def _has(ruleset: Ruleset, players: int, layer: Layer) -> bool:
    return any(part.layer.absolute_path == layer.absolute_path for part in parts_of(ruleset, players))


def _inherited_cases(suite: Suite) -> Iterator[Case]:
    ruleset, file_cache, stack = suite.ruleset, suite.file_cache, stack_of(suite.ruleset)
    chain = [layer.absolute_path for layer in stack.chain]
    # A layer inherits nothing from the board that it happens to be tested on; a module does.
    above = chain[chain.index(suite.layer.absolute_path) + 1 :] if suite.layer.absolute_path in chain else []
    layers, counts_with = dict[Path, Layer](), dict[Path, list[int]]()
    for players in suite.player_counts:
        for layer in layers_for(stack, players):
            layers[layer.absolute_path] = layer
            counts_with.setdefault(layer.absolute_path, []).append(players)
    for path, layer in layers.items():
        if path in (suite.layer.absolute_path, *above) or suite.layer.group == "base":
            continue
        for record in file_cache.scenarios(layer):
            if isinstance(record, RulesetError):
                suite.broken.append(record)
            elif layer.is_built_in or owner_of(record, layer):
                if record.player_count in set(ruleset.player_counts) - set(counts_with[path]):
                    yield Case(record, ruleset, layer, ruleset, f"it is for {record.player_count} players")
                    continue
                try:
                    yield _inherited_case(file_cache, record, ruleset, layer)
                except RulesetError as problem:
                    suite.broken.append(problem)


def _why_not(file_cache: FileCache, record: Record, ruleset: Ruleset) -> str:
    """Why a scenario says nothing about this ruleset, on any map; empty if it does."""
    home, players = file_cache.home(record), record.player_count
    if players not in ruleset.player_counts:
        return f"it is for {players} players"
    if only_edition(record) not in (None, stack_of(ruleset).edition):
        return f"it holds on {only_edition(record)} only"
    for module in stack_of(home).added_modules:
        if not _has(ruleset, players, module):
            return f"it needs the module {module.id}"
    if home is not ruleset and ("fingerprint" in record.data or "bots" in record.data):
        return "it is a game saved under other rules"
    return ""


def _needs_its_own_map(file_cache: FileCache, record: Record, ruleset: Ruleset) -> bool:
    home, players = file_cache.home(record), record.player_count
    if home is ruleset or not file_cache.names_places(record):
        return False
    return _geography(home, players) != _geography(ruleset, players)


@lru_cache(maxsize=256)
def _geography(ruleset: Ruleset, players: int) -> object:
    game_map = map_of(ruleset, players)
    links = {(frozenset([link.a, link.b]), link.cost) for link in game_map.links}
    return [(city.name, city.region) for city in game_map.cities], links


def _waivers(record: Record, ruleset: Ruleset, layer: Layer) -> tuple[AcceptedOutcome, ...]:
    """The ruleset's waivers of this scenario of the layer's. No layer can waive its own."""
    others = [
        part for part in parts_of(ruleset, record.player_count) if part.layer.absolute_path != layer.absolute_path
    ]
    return tuple(waiver for part in others for waiver in waivers_in(part.data) if waiver.is_about(record))
