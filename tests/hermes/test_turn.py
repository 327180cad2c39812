"""One whole turn of Hermes, with a mock model that calls every tool it is offered, and a hidden one too."""

import json
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from user import User


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        answers = [message["content"] for message in request.get("messages", []) if message["role"] == "tool"]
        names = ["mcp__a__read", "mcp__a__wipe_disk"]
        message = {"role": "assistant", "content": "Heard: " + " ".join(answers)}
        if request.get("tools") and len(answers) < len(names):
            call = {"name": names[len(answers)], "arguments": "{}"}
            calls = [{"index": 0, "id": f"call{len(answers)}", "type": "function", "function": call}]
            message = {"role": "assistant", "content": None, "tool_calls": calls}
        reason = "tool_calls" if "tool_calls" in message else "stop"
        streams = request.get("stream")
        choice = {"index": 0, "delta" if streams else "message": message, "finish_reason": reason}
        body = json.dumps({"id": "1", "created": 0, "model": "mock", "choices": [choice]})
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
        self.end_headers()
        self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if streams else body).encode())

    def log_message(self, *_):
        pass


class Turn(unittest.TestCase):
    def test_calls_an_exposed_tool_and_is_never_offered_a_hidden_one(self):
        user = self.enterContext(User())
        model = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Model))
        model.requests = []
        threading.Thread(target=model.serve_forever).start()
        self.addCleanup(model.shutdown)
        url = f"http://127.0.0.1:{model.server_port}/v1"
        user.configure(
            model={
                "provider": "custom",
                "default": "mock",
                "base_url": url,
                "api_key": "none",
                "context_length": 128000,
            },
            mcp_discovery_timeout=60,
            platform_toolsets={"cli": ["a"]},
        )
        user.patchbay("add", "a", "--", user.witness("a", ["read", "wipe_disk"]))
        user.patchbay("filter", "a", "--hide", "wipe_disk")

        self.assertIn("the witness has answered", user.hermes("-z", "Use your tools."))
        offered = {tool["function"]["name"] for request in model.requests for tool in request.get("tools", [])}
        self.assertEqual({name for name in offered if name.startswith("mcp_")}, {"mcp__a__read"})
        self.assertNotIn("wipe_disk", (user.folder / "bin/a.calls").read_text())
