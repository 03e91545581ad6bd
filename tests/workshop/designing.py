"""A workshop for the tests, which listens on 127.0.0.1 only, and a designer who uses it in a browser."""

import contextlib
import socket
import threading
from urllib.parse import urldefrag

import uvicorn
from web.hosting import PATIENCE

from gridrules.web.workshop.routes import HOST, create_workshop
from gridrules.web.workshop.workbench import Workbench


@contextlib.contextmanager
def open_workshop(folder, port=0):
    bench = Workbench(folder)
    server = uvicorn.Server(uvicorn.Config(create_workshop(bench), log_level="warning", lifespan="off", ws="none"))
    with socket.create_server((HOST, port)) as listener, contextlib.closing(bench):
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://{HOST}:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


class Designer:
    """`errors` gathers what no page may do: fail in a script, break its policy, or fetch from anywhere else."""

    def __init__(self, browser, url):
        self.page, self.errors = browser.new_page(viewport={"width": 1366, "height": 768}), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: "Content Security Policy" in said.text and self.errors.append(said.text))
        own = (urldefrag(url).url, "blob:", "data:")
        self.page.on("request", lambda sent: sent.url.startswith(own) or self.errors.append(sent.url))
        self.page.goto(url)

    def settle(self):
        self.page.wait_for_selector("body:not([aria-busy=true])")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")
        self.settle()

    def paste(self, label, text):
        paste = """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }"""
        self.field(label).evaluate(paste, text)
        self.settle()

    def place(self, city):
        box = self.page.locator(f'.city[data-city="{city}"] circle').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, point):
        self.page.mouse.click(*point)
        self.settle()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.settle()
