"""Takes the layer that `balance` proposed into the variant's own file."""

from __future__ import annotations

from gridrules.game.ruleset import load
from gridrules.web.workshop.draft import Draft, Variant
from gridrules.web.workshop.figure_grids import FigureGrid, set_figures
from gridrules.web.workshop.variant_files import RESULTS
from gridrules.web.workshop.yaml_editing import plain_copy

PROPOSAL = f"{RESULTS}/balanced.yaml"
TAKEN = "take the balance"


def take_balance(draft: Draft) -> str:
    """Figure by figure: within one file the figure with more keys wins, so the layer cannot just be pasted in."""
    proposed = Variant(load(draft.files.path(PROPOSAL)), PROPOSAL)
    for name, table in proposed.merged.tables.items():
        if name not in draft.variant.merged.tables:
            draft.put(("tables", name), plain_copy(proposed.own["tables"][name]))
        elif any(cell.where.file == proposed.own.where.file for cell in table.cells):
            grid = FigureGrid(proposed, name)
            cells = [
                (down, across, cell["text"])
                for down, row in enumerate(grid.as_json()["rows"])
                for across, cell in enumerate(row["cells"])
                if cell["text"] != cell["inherited"] and cell["own"]
            ]
            set_figures(draft, name, grid.dimensions, cells)
    for name, rule in proposed.own.get("rules", {}).items():
        draft.put(("rules", name), plain_copy(rule))
    return TAKEN
