"""A built site on a plain file server, and a browser whose storage outlasts it."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.devices import ARGUMENTS, LAPTOP, PATIENCE
from tests.browser.hands import PRACTISED, UNHURRIED
from tests.needs import find_chromium
from tests.ports import free_port

PATH = "school/maths"
SLOW = 120_000  # for any step, since Python may have to start first, and with no snapshot


class FileServer:
    """Serves a folder as `python -m http.server` does, and notes what was sent."""

    def __init__(self, folder, port=None):
        self.folder, self.port, self.sent = folder, port or free_port(), []
        self.held = {}  # by how its name ends, the event that a file waits for
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{PATH}/"

    def start(self):
        sent, held = self.sent, self.held

        class Handler(SimpleHTTPRequestHandler):
            def copyfile(self, source, output):
                for ending, event in held.items():
                    if self.path.endswith(ending):
                        event.wait(120)
                with suppress(ConnectionError):
                    super().copyfile(source, output)

            def log_request(self, code="-", size="-"):
                if code == 200:
                    sent.append(self.translate_path(self.path))

            def log_message(self, *_):
                pass

        handler = partial(Handler, directory=self.folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def browser_with(playwright, profile, size=LAPTOP, user_agent=None):
    """Opened on what the profile's folder holds. A script error or a stray request fails it."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        args=ARGUMENTS,
        viewport={"width": size[0], "height": size[1]},
        locale="en-GB",
        user_agent=user_agent,
        reduced_motion="reduce",
    )
    faults = []
    context.set_default_timeout(SLOW)
    expect.set_options(timeout=SLOW)
    context.on("weberror", lambda error: faults.append(error.error.stack or error.error))
    context.on("request", lambda request: _is_local(request.url) or faults.append(request.url))
    context.add_init_script(UNHURRIED)
    context.add_init_script(PRACTISED)
    try:
        yield context
    finally:
        expect.set_options(timeout=PATIENCE)
        context.close()
    assert not faults


def _is_local(url):
    return url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:", "file:"))
