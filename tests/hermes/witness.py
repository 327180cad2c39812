"""An MCP server that notes how it was started, and each call, beside its own file. User.witness() makes the copies."""

import json
import os
import sys

with open("/proc/self/environ", encoding="utf-8") as file:  # Python adds to os.environ.
    environment = dict(pair.split("=", 1) for pair in file.read().split("\0") if pair)
with open(__file__ + ".start", "w") as file:
    json.dump({"command": sys.argv[0], "args": sys.argv[1:], "env": environment, "cwd": os.getcwd()}, file)
with open(__file__ + ".json") as file:
    offer = json.load(file)

for line in sys.stdin:
    request = json.loads(line)
    if request.get("method") == "tools/call":
        with open(__file__ + ".calls", "a") as file:
            print(request["params"]["name"], file=file)
    results = {
        "initialize": {
            "protocolVersion": "2025-06-18",
            "capabilities": {name: {} for name in offer["capabilities"]},
            "serverInfo": {"name": "witness", "version": "1"},
        },
        "tools/list": {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in offer["tools"]]},
        "tools/call": {"content": [{"type": "text", "text": "the witness has answered"}]},
        "resources/list": {"resources": []},
        "prompts/list": {"prompts": []},
        "ping": {},
    }
    if "id" in request:
        result = results.get(request["method"])
        reply = {"error": {"code": -32601, "message": "No such method"}} if result is None else {"result": result}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
