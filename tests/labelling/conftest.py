import contextlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**body, "time": time.monotonic(), "key": self.headers["Authorization"]})
        reply = self.server.script.pop(0) if self.server.script else self.server.default
        reply = reply(body) if callable(reply) else reply
        if isinstance(reply, str):
            usage = {"prompt_tokens": 100, "completion_tokens": 10}
            reply = 200, json.dumps({"choices": [{"message": {"content": reply}}], "usage": usage}), {}
        status, text, headers = reply
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        with contextlib.suppress(ConnectionError):  # one test kills its client
            self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def no_real_endpoint(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


@pytest.fixture
def mock():
    """An endpoint that gives the replies in `script`, then `default`: an answer, or (status, body, headers)."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.script, server.default = [], [], "{}"
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
