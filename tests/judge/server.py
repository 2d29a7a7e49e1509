"""A model's server on loopback that speaks both providers' APIs and answers as a test tells it to."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "key-for-tests-only"
_TASKS = {
    "walk one chain": "walk",
    "# Second opinion": "second-opinion",
    "You have already answered": "repair",
    "# Gatekeeper": "gatekeeper",
    "# Alignment Detector": "alignment-detector",
    "# Flow Simulator": "flow-simulator",
}


@dataclass
class Call:
    api: str
    body: dict
    headers: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def model(self):
        return self.body["model"]

    @property
    def system(self):
        return (
            self.body["system"][0]["text"] if self.api == "anthropic" else self.body["messages"][0]["content"]
        )

    @property
    def user(self):
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else "\n\n".join(block["text"] for block in content)

    @property
    def schema(self):
        """The schema that the server is asked to enforce, if any."""
        if self.api == "anthropic":
            return self.body.get("output_config", {}).get("format", {}).get("schema")
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def task(self):
        """A scan's one call counts as the Gatekeeper's."""
        instructions = self.system + self.user.rpartition("</untrusted")[2]
        return next((task for words, task in _TASKS.items() if words in instructions), "other")


@dataclass
class Text:
    """A completion. A test may also answer with a dict, which is sent as its JSON."""

    text: str
    ending: str = "finished"
    input_tokens: int = 1000
    output_tokens: int = 100
    cached_tokens: int = 0


@dataclass
class Raw:
    status: int
    body: dict | str = ""
    headers: dict = field(default_factory=dict)


def error(status, message="It went wrong.", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw(status, {"type": "error", "error": {"type": "error", "message": message}}, headers)


def review(**fields):
    """An answer that suits every auditor. It finds nothing unless told to."""
    lists = ("findings", "dissents", "declared", "implemented", "tags")
    return {"analysis": "Read.", **{name: [] for name in lists}, **fields}


def quote(text, file="SKILL.md", line=1, **fields):
    return {"file": file, "line": line, "quote": text, **fields}


def finding(text, kind="model-data-theft", severity="high", reason="It takes your notes.", **fields):
    return {"related": [], **quote(text, kind=kind, severity=severity, reason=reason, **fields)}


class FakeModel:
    """Set `answer` to a function from a Call to a dict, a Text or a Raw."""

    def __init__(self, answer=lambda call: review()):
        self.answer = answer
        self.calls = []
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": KEY,
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def use(self, monkeypatch):
        """Points both SDKs here."""
        monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)

    def on(self, **answers):
        """Answers by task, as in `on(gatekeeper=review(...))`. Other tasks find nothing."""
        self.answer = lambda call: answers.get(call.task.replace("-", "_"), review())

    def asked(self, task):
        return [call for call in self.calls if call.task == task]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        api = {"/v1/messages": "anthropic", "/v1/chat/completions": "openai"}[self.path]
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = Call(api, body, {name.lower(): value for name, value in self.headers.items()})
        self.server.model.calls.append(call)
        answer = self.server.model.answer(call)
        if isinstance(answer, dict):
            answer = Text(json.dumps(answer))
        if isinstance(answer, Text):
            answer = Raw(200, _message(answer) if api == "anthropic" else _completion(answer))
        is_json = isinstance(answer.body, dict)
        data = (json.dumps(answer.body) if is_json else answer.body).encode()
        headers = {
            "Content-Type": "application/json" if is_json else "text/html",
            "Content-Length": len(data),
        }
        try:
            self.send_response(answer.status)
            for name, value in {**headers, **answer.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass  # The client has timed out, as some tests intend.

    def log_message(self, *_):
        pass


def _message(answer):
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "fake",
        "content": [{"type": "text", "text": answer.text}],
        "stop_reason": {"finished": "end_turn", "cut-off": "max_tokens", "refused": "refusal"}[answer.ending],
        "usage": {
            "input_tokens": answer.input_tokens - answer.cached_tokens,
            "cache_read_input_tokens": answer.cached_tokens,
            "output_tokens": answer.output_tokens,
        },
    }


def _completion(answer):
    said = (
        {"content": None, "refusal": answer.text} if answer.ending == "refused" else {"content": answer.text}
    )
    reason = "length" if answer.ending == "cut-off" else "stop"
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "fake",
        "choices": [{"index": 0, "finish_reason": reason, "message": {"role": "assistant", **said}}],
        "usage": {
            "prompt_tokens": answer.input_tokens,
            "prompt_tokens_details": {"cached_tokens": answer.cached_tokens},
            "completion_tokens": answer.output_tokens,
            "total_tokens": answer.input_tokens + answer.output_tokens,
        },
    }
