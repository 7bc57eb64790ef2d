"""Starts a Streamlit server on loopback, and finds Chromium, for browser tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from websockets.sync.client import connect

ROOT = Path(__file__).parents[1]
IDLE = "document.querySelector('[data-testid=stApp]')?.dataset.testScriptState === 'notRunning'"

# Community Cloud also forces usage statistics, which would call another site.
CLOUD_OPTIONS = [
    "--client.showErrorDetails=false",
    "--runner.fastReruns=true",
    "--server.runOnSave=true",
    "--server.enableXsrfProtection=true",
    "--client.allowedOrigins=http://127.0.0.1:*",  # the host page may send toolbar items
]


def streamlit_run(script="app.py"):
    return [sys.executable, "-m", "streamlit", "run", str(script)]


@contextmanager
def serving(command, *options, cwd=ROOT, log=subprocess.DEVNULL):
    """Yields the server's address and its process."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    local = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
    process = subprocess.Popen([*command, *local, *options], cwd=cwd, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 60
        while not _is_listening(port):
            assert process.poll() is None and time.monotonic() < deadline, (
                "the server did not start"
            )
            time.sleep(0.02)
        yield f"http://127.0.0.1:{port}", process
    finally:
        end(process)


def end(process):
    """With its children: one that a test has suspended would never notice that it is alone."""
    children = (
        psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
    )
    process.kill()
    process.wait()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()


class Server:
    def __init__(self, address, process, log):
        self.address, self.process, self._log = address, process, log

    def news(self):
        """What it has logged since this was last asked."""
        return self._log.read()


@contextmanager
def dashboard(*options, cwd=ROOT):
    """Yields a `Server` that runs the app and keeps its log."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "server.log")
        with path.open("wb") as log, path.open(encoding="utf-8", errors="replace") as reader:
            try:
                with serving(streamlit_run(), *options, cwd=cwd, log=log) as (address, process):
                    yield Server(address, process, reader)
            finally:
                print(reader.read(), end="")  # pytest shows it if the server did not start


def socket_to(address):
    return connect(address.replace("http", "ws") + "/_stcore/stream", max_size=None, proxy=None)


def _is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def chromium_path(playwright):
    """The CHROMIUM setting, one on the PATH, or Playwright's own; None if there is none."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = map(
        shutil.which, [os.environ.get("CHROMIUM", ""), *names, playwright.chromium.executable_path]
    )
    return next(filter(None, found), None)


def launched(playwright, *flags):
    """Chromium, drawing without a graphics card: to imitate one costs more than the pages do."""
    path = chromium_path(playwright)
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *flags])
