"""Hermes knows nothing of the sandbox, and starts the wrapper as it would any command."""

import json
import shutil
import subprocess
import sys
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from user import HERE, User

if subprocess.run(["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"], check=False).returncode != 0:
    print("This machine does not let bubblewrap run.")
    sys.exit(77)  # CTest would count a skip by unittest as a pass.


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"reached")

    def log_message(self, *_):
        pass


class Sandbox(unittest.TestCase):
    def site(self):
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Site))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"127.0.0.1:{server.server_port}"

    def test_holds_for_a_config_folder_that_hermes_does_not_pass_on(self):
        user = self.enterContext(User())
        user.home = user.folder / "work/agent"
        user.env["HERMES_HOME"] = str(user.home)
        note = user.write("work/note.txt", "a note")
        key = user.write(".ssh/id", "a private key")
        dotenv = user.write(user.home / ".env", "KEY=from-dotenv\n")
        allowed, other = self.site(), self.site()
        prober = str(HERE.parent / "fixtures/prober.mjs")
        user.configure(
            mcp_servers={"a": {"command": shutil.which("node"), "args": [prober], "env": {"API_KEY": "${KEY}"}}}
        )

        def attempt(kind, target):
            return json.dumps(user.registered(f"mcp__a__{kind}", json.dumps({"target": target})))

        self.assertIn("a private key", attempt("read", key))
        user.patchbay("sandbox", "a", "--read", "work", "--allow", allowed)
        self.assertIn("a note", attempt("read", note))
        self.assertIn("from-dotenv", attempt("variable", "API_KEY"))
        self.assertIn("reached", attempt("fetch", f"http://{allowed}"))
        self.assertIn("ENOENT", attempt("read", key))
        self.assertIn("ENOENT", attempt("read", dotenv))
        self.assertIn("ECONNREFUSED", attempt("fetch", f"http://{other}"))
        self.assertIn(f"refused a connection to {other}", (user.home / "logs/mcp-stderr.log").read_text())
