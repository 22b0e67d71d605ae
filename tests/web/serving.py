"""A static host on the loopback, and Chromium to visit it."""

import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/courses/algorithms/"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "nowhere"
        return super().translate_path("/" + inside)

    def do_GET(self):
        if self.server.is_down:
            return
        path = Path(self.translate_path(self.path))
        if any(part in path.name for part in self.server.failing):
            self.send_error(503)
        else:
            super().do_GET()

    def copyfile(self, source, output):
        data = source.read()
        self.server.sent.append((self.path.removeprefix(SUB_PATH), len(data)))
        output.write(data)

    def end_headers(self):
        if self.server.is_cdn:
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder under a sub-path, with no compression and no special headers."""

    def __init__(self, folder, is_cdn=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.is_cdn = folder, is_cdn
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent = []  # the path and size of each file
        self.failing = set()  # parts of the names that get an error
        self.is_down = False

    def handle_error(self, *_):
        """A browser that closes in the middle of a download is no fault."""


@contextmanager
def serving(folder, is_cdn=False):
    with Host(folder, is_cdn) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        try:
            yield browser
        finally:
            browser.close()
