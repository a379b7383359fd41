"""Real servers on loopback, started and stopped by the tests."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
import requests

from tests.support.bots import RASA


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if condition():
                return
        time.sleep(0.2)
    raise TimeoutError(f"{condition} did not hold within {seconds} s")


def program(name):
    """A missing server skips its tests on a contributor's machine, and fails them in CI."""
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return str(found)


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextlib.contextmanager
def redis_server():
    port = free_port()
    with running(
        [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--logfile", os.devnull]
    ):
        wait_until(lambda: socket.create_connection(("127.0.0.1", port)).close() is None)
        yield port


@contextlib.contextmanager
def postgres_server():
    port, initdb, postgres = free_port(), program("initdb"), program("postgres")
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder}
        subprocess.run([initdb, "-D", "data", "-U", "rasa", "-A", "trust", "-E", "UTF8", "-N"], check=True, **options)
        with running([postgres, "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", "", "-F"], **options):
            ready = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port), "-U", "rasa", "-d", "postgres"]
            wait_until(lambda: subprocess.call(ready) == 0)
            yield port


class RasaServer:
    def __init__(self, process, port):
        self.process = process
        self.url = f"http://127.0.0.1:{port}"

    def wait(self):
        wait_until(lambda: requests.get(f"{self.url}/status", timeout=60).ok)
        return self

    def say(self, sender, text):
        body = {"sender": sender, "message": text}
        response = requests.post(f"{self.url}/webhooks/rest/webhook", json=body, timeout=120)
        response.raise_for_status()
        return " ".join(reply.get("text", "") for reply in response.json())

    def tracker(self, sender):
        return requests.get(f"{self.url}/conversations/{sender}/tracker", timeout=120).json()


@contextlib.contextmanager
def rasa_server(model, *arguments, **variables):
    port = free_port()
    command = [*RASA, "run", "--enable-api", "-m", model, "-i", "127.0.0.1", "-p", str(port), *arguments]
    with running(command, cwd=Path(model).parent, env={**os.environ, **variables}) as process:
        yield RasaServer(process, port)
