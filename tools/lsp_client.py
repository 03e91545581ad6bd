"""A small editor's side of the protocol, for the language server's tests and benchmark.

python tools/lsp_client.py    times each kind of answer, on a variant of Germany
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

VARIANT = """\
format: 1
extends: recharged/germany
rules:
  mine:
    says: A house in Essen costs less.
    rule: |
      slot_price = inherited - 1 when city == "Essen" and player.money < end_cities
"""


class Editor:
    def __init__(self) -> None:
        command = [sys.executable, "-m", "gridrules", "lsp"]
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.texts: dict[Path, str] = {}
        self._count = 0
        self.ask("initialize", {"capabilities": {}})
        self._send(method="initialized", params={})

    def _send(self, **message: Any) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def _await(self, is_wanted: Callable[[Any], bool]) -> Any:
        assert self.server.stdout
        while True:
            headers = dict(line.strip().split(b": ") for line in iter(self.server.stdout.readline, b"\r\n"))
            message = json.loads(self.server.stdout.read(int(headers[b"Content-Length"])))
            if is_wanted(message):
                return message

    def ask(self, method: str, params: Any) -> Any:
        """The result, or else the error."""
        self._count += 1
        self._send(id=self._count, method=method, params=params)
        answer = self._await(lambda message: message.get("id") == self._count)
        return answer.get("error") or answer["result"]

    def type(self, path: Path, text: str) -> list[Any]:
        """Give the file this text, unsaved. The result is the first diagnostics for it."""
        self._count += 1
        document = {"uri": path.as_uri(), "version": self._count}
        if path in self.texts:
            changed = {"textDocument": document, "contentChanges": [{"text": text}]}
            self._send(method="textDocument/didChange", params=changed)
        else:
            opened = {"textDocument": document | {"languageId": "yaml", "text": text}}
            self._send(method="textDocument/didOpen", params=opened)
        self.texts[path] = text
        published = self._await(lambda message: document.items() <= message.get("params", {}).items())
        return list(published["params"]["diagnostics"])

    def ask_after(self, method: str, path: Path, before_cursor: str, **more: Any) -> Any:
        """Ask with the cursor just after the last place where this text stands."""
        text = self.texts[path]
        *above, line = text[: text.rindex(before_cursor) + len(before_cursor)].split("\n")
        position = {"line": len(above), "character": len(line.encode("utf-16-le", "replace")) // 2}
        place: Any = {"position": position}
        if method == "codeAction":
            place = {"range": {"start": position, "end": position}, "context": {"diagnostics": []}}
        return self.ask(f"textDocument/{method}", {"textDocument": {"uri": path.as_uri()}, **place, **more})

    def close_files(self) -> None:
        for path in self.texts:
            self._send(method="textDocument/didClose", params={"textDocument": {"uri": path.as_uri()}})
        self.texts.clear()

    def close(self) -> None:
        self.ask("shutdown", None)
        self._send(method="exit")
        self.server.communicate()


def benchmark(path: Path, rounds: int = 15) -> None:
    """Each request follows a change, so it may have to wait for the checks that this set off."""
    path.write_text(VARIANT, encoding="utf-8")
    editor, misspelt = Editor(), VARIANT.replace('"Essen"', '"Esen"')
    requests: dict[str, tuple[str, Callable[[], object]]] = {
        "diagnostics": (VARIANT, lambda: editor.type(path, VARIANT + "\n")),
        "completion": (VARIANT, lambda: editor.ask_after("completion", path, "player.")),
        "hover": (VARIANT, lambda: editor.ask_after("hover", path, "slot_p")),
        "definition": (VARIANT, lambda: editor.ask_after("definition", path, "end_c")),
        "quick fix": (misspelt, lambda: editor.ask_after("codeAction", path, '"Es')),
        "rename": (VARIANT, lambda: editor.ask_after("rename", path, '"Es', newName="Bochum")),
    }
    for name, (text, request) in requests.items():
        seconds = []
        for _ in range(rounds):
            editor.type(path, text)
            start = time.perf_counter()
            request()
            seconds.append(time.perf_counter() - start)
        print(f"{name}: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s")
    editor.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        benchmark(Path(folder).resolve() / "ruleset.yaml")
