"""An OpenAI-compatible server on loopback that gives the replies a test has queued, in order.

with Scripted(calls(("roll", {"target": 9})), text("The door ", "opens.")) as server:
    model = server.model()  # or server.use(monkeypatch), for agent.models.current()
    ...
    assert server.requests[0]["messages"] == ...
"""

import json
import select
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 60}}


@dataclass
class Reply:
    pieces: tuple = ()
    message: dict = field(default_factory=dict)
    choice: dict = field(default_factory=dict)
    status: int = 200
    body: str | None = None
    then: str = "finish"  # or "hang", "drop", "ping"


def text(*pieces, finish="stop"):
    """Prose: streamed piece by piece if a stream was asked for, else joined."""
    return Reply(pieces, choice={"finish_reason": finish})


def data(value):
    """JSON as text, for `Model.json`; `data({"answer": option})` answers `Model.pick`."""
    return text(json.dumps(value))


def calls(*named):
    """Native tool calls from (name, arguments) pairs. Arguments given as a string are sent as they are."""
    functions = [{"name": n, "arguments": a if isinstance(a, str) else json.dumps(a)} for n, a in named]
    made = [{"id": f"call_{n}", "type": "function", "function": f} for n, f in enumerate(functions)]
    return Reply(message={"tool_calls": made}, choice={"finish_reason": "tool_calls"})


def error(status, message="Scripted failure", **details):
    return Reply(status=status, body=json.dumps({"error": {"message": message, **details}}))


def hang(*pieces):
    """Streams `pieces`, if any, and then says nothing more."""
    return Reply(pieces, then="hang")


def drop(*pieces):
    """Streams `pieces`, if any, and then closes the connection."""
    return Reply(pieces, then="drop")


class Loopback:
    """Serves `self.answer(handler)` on a free port while it is entered."""

    def __enter__(self):
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    owner.answer(self)

            do_POST = do_HEAD = do_CONNECT = do_GET

            def begin(self, status, headers):
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, str(value))
                self.end_headers()

            def log_message(self, *_):
                pass

        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class Scripted(Loopback):
    """A reply may be a function from the request to a reply. `default` answers once the queue is empty."""

    def __init__(self, *replies, default=None, listing=None):
        self.replies = list(replies)
        self.default = default or error(400, "The script has run out")
        self.listing = listing or [{"id": "scripted"}]
        self.requests = []
        self.keys = []
        self.hanging = threading.Event()
        self.hung_up = threading.Event()

    @property
    def url(self):
        return f"{self.address}/v1"

    def queue(self, *replies):
        self.replies.extend(replies)

    def model(self, **options):
        from agent.models.client import Model

        return Model("scripted", **{"base_url": self.url, "api_key": "scripted-key", **options})

    def use(self, monkeypatch):
        """Names this server in the environment, as a user would."""
        monkeypatch.setenv("GAMERUNNER_MODEL", "scripted")
        monkeypatch.setenv("OPENAI_BASE_URL", self.url)
        monkeypatch.setenv("OPENAI_API_KEY", "scripted-key")
        return self

    def answer(self, handler):
        if handler.command == "GET":
            return self._whole(handler, 200, json.dumps({"data": self.listing}))
        request = json.loads(handler.rfile.read(int(handler.headers["content-length"])))
        self.requests.append(request)
        self.keys.append(handler.headers.get("authorization", "").removeprefix("Bearer "))
        reply = self.replies.pop(0) if self.replies else self.default
        reply = reply(request) if callable(reply) else reply
        if reply.body is not None:
            self._whole(handler, reply.status, reply.body)
        elif request.get("stream"):
            self._stream(handler, reply)
        elif reply.then == "finish":
            message = {"role": "assistant", "content": "".join(reply.pieces) or None, **reply.message}
            choice = {"index": 0, "message": message, "finish_reason": "stop", **reply.choice}
            self._whole(handler, 200, json.dumps({"choices": [choice], "usage": USAGE}))
        if reply.then == "hang":
            self._hang(handler)
        return None

    def _hang(self, handler):
        self.hanging.set()
        while not self.closing.is_set():
            # The request has been read whole, so all that is left to read is the client leaving.
            if select.select([handler.connection], [], [], 0.02)[0]:
                return self.hung_up.set()

    def _whole(self, handler, status, body):
        handler.begin(status, {"content-type": "application/json", "content-length": len(body.encode())})
        handler.wfile.write(body.encode())

    def _stream(self, handler, reply):
        def send(delta, **choice):
            event({"choices": [{"index": 0, "delta": delta, **choice}]})

        def event(chunk):
            handler.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

        handler.begin(200, {"content-type": "text/event-stream"})
        try:
            for piece in reply.pieces:
                send({"content": piece})
            while reply.then == "ping" and not self.closing.wait(0.02):
                handler.wfile.write(b": still here\n\n")
        except ConnectionError:
            self.hung_up.set()
        if reply.then == "finish":
            send(reply.message, **{"finish_reason": "stop", **reply.choice})
            event({"choices": [], "usage": USAGE})
            handler.wfile.write(b"data: [DONE]\n\n")
