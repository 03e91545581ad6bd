"""The answer to a request that cannot be met."""


class Refusal(Exception):
    """A request was refused, and nothing changed."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason
