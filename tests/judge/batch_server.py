"""Both providers' batch APIs on loopback, and the result lines that they give."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.judge.server import KEY, Call, Raw, Text, _completion, _message, review


def call_of(request):
    return (
        Call("anthropic", request["params"], {})
        if "params" in request
        else Call("openai", request["body"], {})
    )


def result_line(request, answer):
    """`answer` is a dict, a Text or a Raw, as for FakeModel."""
    answer = Text(json.dumps(answer)) if isinstance(answer, dict) else answer
    failed = isinstance(answer, Raw)
    if "params" not in request:
        status, body = (answer.status, answer.body) if failed else (200, _completion(answer))
        return {
            "custom_id": request["custom_id"],
            "response": {"status_code": status, "body": body},
            "error": None,
        }
    if failed:
        kind = "invalid_request_error" if answer.status == 400 else "api_error"
        result = {
            "type": "errored",
            "error": {"type": "error", "error": answer.body["error"] | {"type": kind}},
        }
    else:
        result = {"type": "succeeded", "message": _message(answer)}
    return {"custom_id": request["custom_id"], "result": result}


class FakeBatches(ThreadingHTTPServer):
    """A batch ends at its second poll. `poll_failures` are the statuses that the next polls get."""

    def __init__(self, monkeypatch):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer = lambda call: review()
        self.uploads, self.batches, self.polls, self.poll_failures = [], [], [], []
        self.url = f"http://127.0.0.1:{self.server_port}"
        for name, url in {"OPENAI": f"{self.url}/v1", "ANTHROPIC": self.url}.items():
            monkeypatch.setenv(f"{name}_BASE_URL", url)
            monkeypatch.setenv(f"{name}_API_KEY", KEY)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def state(self, number):
        ended = self.polls.count(number) > 1
        return {
            "id": f"batch-{number}",
            "status": "completed" if ended else "in_progress",
            "processing_status": "ended" if ended else "in_progress",
            "request_counts": dict.fromkeys(("completed", "failed", "succeeded", "errored"), 0),
            "output_file_id": f"good-{number}" if ended else None,
            "error_file_id": f"bad-{number}" if ended else None,
            "results_url": f"{self.url}/v1/files/all-{number}/content" if ended else None,
        }

    def results(self, which, number):
        answers = [(request, self.answer(call_of(request))) for request in reversed(self.batches[number])]
        wanted = [pair for pair in answers if which in ("all", "bad" if isinstance(pair[1], Raw) else "good")]
        return "".join(json.dumps(result_line(*pair)) + "\n" for pair in wanted)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, data = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/files":
            server.uploads.append([json.loads(line) for line in re.findall(rb'(?m)^\{"custom_id.*', data)])
            return self._send(200, {"id": str(len(server.uploads) - 1)})
        body = json.loads(data)
        anthropic = {"/v1/messages/batches": True, "/v1/batches": False}[self.path]
        server.batches.append(body["requests"] if anthropic else server.uploads[int(body["input_file_id"])])
        return self._send(200, server.state(len(server.batches) - 1))

    def do_GET(self):
        server = self.server
        which, number = re.search(r"/(\w+)-(\d+)", self.path).groups()
        if which != "batch":
            return self._send(200, server.results(which, int(number)))
        if server.poll_failures:
            return self._send(server.poll_failures.pop(0), {"error": {"message": "Not now."}})
        server.polls.append(int(number))
        return self._send(200, server.state(int(number)))

    def _send(self, status, body):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header(
            "Content-Type", "application/binary" if isinstance(body, str) else "application/json"
        )
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
