"""What a playtest is to play. Each game follows from the batch and its own index, wherever it is played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from gridrules.bots import is_built_in
from gridrules.bots.habits import Persona
from gridrules.bots.seating import seat_bots
from gridrules.game.failures import RuleError
from gridrules.game.inspection import program_for, stack_of, usual_count
from gridrules.game.ruleset import Ruleset
from gridrules.model.chance import random_numbers
from gridrules.source.diagnostics import error
from gridrules.source.shared_file import as_named
from gridrules.source.shell import command_line

# Counting rules takes as long as several games between quick bots. Both numbers are primes above any
# number of seats, so that the sample meets every seating equally often.
_QUICK_BOTS = frozenset(["simple", "random"])
_SPARSE_SAMPLE, _DENSE_SAMPLE = 199, 11
# Even a small batch counts its rules in so many games.
FIRST_SAMPLED = 10
_OPTIONS_IN_WORDS = {"--edition": "on", "--module": "+"}


@dataclass(frozen=True)
class Batch:
    """The ruleset under test comes first, then any that it is played against. There is a bot for each seat.

    Each ruleset is one side. If there are `challengers`, each side has its own in place of the first bot.
    """

    rulesets: tuple[Ruleset, ...]
    bots: tuple[str, ...]
    games: int
    seed: int
    max_rounds: int
    counts_rules: bool = True
    challengers: tuple[str, ...] = ()
    # Rules are usually counted only in a sample of the games.
    counts_every_game: bool = False
    labels: tuple[str, ...] = field(init=False)

    def __post_init__(self) -> None:
        # They travel with the batch, as only this process knows what a shared file was called.
        object.__setattr__(self, "labels", tuple(map(label, self.rulesets)))

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def contenders(self) -> int:
        """The players, and any automatic rivals in the first ruleset."""
        return len(program_for(self.rulesets[0], self.players).world.contenders)

    @property
    def rule_sample(self) -> int:
        if self.counts_every_game:
            return 1
        return _SPARSE_SAMPLE if _QUICK_BOTS.issuperset(self.bots) else _DENSE_SAMPLE

    def counts_rules_in(self, index: int) -> bool:
        return self.counts_rules and (index < FIRST_SAMPLED or index % self.rule_sample == 0)

    def game_seed(self, index: int) -> int:
        """Counted on from a hash of the batch's seed, so that batches 1 and 2 are not nearly the same games."""
        return random_numbers(f"batch {self.seed}", 0, 1)[0] % 10**9 + index

    def seating(self, index: int, side: int = 0) -> tuple[str, ...]:
        bots = (self.challengers[side], *self.bots[1:]) if self.challengers else self.bots
        shift = -index % self.players
        return bots[shift:] + bots[:shift]

    def is_worth_storing(self, side: int) -> bool:
        """Quick bots play a game about as fast as it can be stored, and a user's own bot may depend on anything."""
        bots = self.seating(0, side)
        return all(map(is_built_in, bots)) and not _QUICK_BOTS.issuperset(bots)

    def check(self) -> None:
        """Raise for what is wrong with the batch as a whole, such as an unknown bot or a missing map."""
        seat_bots(self.bots, self.game_seed(0))
        for name in filter(is_built_in, self.bots):
            Persona.parse(name).check(program_for(self.rulesets[0], self.players))
        for ruleset in self.rulesets:
            try:
                ruleset.new_game(self.players, self.game_seed(0))
            except RuleError:
                continue  # that is one failed game, and is reported as such

    def replay_command(self, ruleset: Ruleset, index: int) -> str:
        game = ["--players", str(self.players), "--seed", str(self.game_seed(index))]
        seats = ["--bots", ",".join(self.seating(index)), "--max-rounds", str(self.max_rounds)]
        return command_line("play", *arguments(ruleset), *game, *seats)


def seats_for(rulesets: Sequence[Ruleset], players: int | None, bots: Sequence[str]) -> tuple[str, ...]:
    """A bot for each seat; the last name fills those left. Without a count, the usual one that all rulesets allow."""
    if players is None:
        usual = usual_count(rulesets[0])
        shared = [count for count in rulesets[0].player_counts if count in rulesets[-1].player_counts]
        players = min(shared, key=lambda count: abs(count - usual), default=usual)
    for ruleset in rulesets:
        program_for(ruleset, players)
    if len(bots) > players:
        raise error("bad-value", f"--bots has {len(bots)} names for {players} seats")
    return (*bots, *[bots[-1]] * (players - len(bots)))


def arguments(ruleset: Ruleset) -> list[str]:
    """What names the ruleset on the command line."""
    stack = stack_of(ruleset)
    words = [as_named(stack.id)]
    if stack.edition_option and stack.chain[-1].group != "boards":
        words += ["--edition", stack.edition_option]
    for module in stack.added_modules:
        words += ["--module", module.id if module.is_built_in else str(module.path)]
    return words


def label(ruleset: Ruleset) -> str:
    """The ruleset's id, with what was added to it."""
    return " ".join(_OPTIONS_IN_WORDS.get(word, word) for word in arguments(ruleset))
