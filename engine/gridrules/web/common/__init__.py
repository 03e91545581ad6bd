"""What the table and the workshop share: checked JSON routes, refusals, and the scripts in `static`."""

from __future__ import annotations


class Refusal(Exception):
    """A request was refused, and nothing changed. `about` tells a dialog which `field` is at fault, with `details`."""

    def __init__(self, status: int, reason: str, **about: str) -> None:
        super().__init__(reason)
        self.status, self.reason, self.about = status, reason, about

    def as_json(self) -> dict[str, str]:
        return {"reason": self.reason} | self.about
