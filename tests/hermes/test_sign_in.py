"""Patchbay and Hermes share one sign-in, at the authorization servers of the Python SDK and of FastMCP."""

import json
import os
import shutil
import sys
import unittest

from user import HERE, TIMEOUT, User, wait_until

SUM = ["mcp__notes__add", '{"a": 20, "b": 22}']
SERVERS = ["sdk_server.py", "fastmcp_server.py"]


class Visitor(User):
    """A user with a browser that approves at once, and a server that wants a sign-in."""

    def __init__(self, script, *arguments, **oauth):
        super().__init__()
        browser = f"#!{sys.executable}\nimport sys, urllib.request\nurllib.request.urlopen(sys.argv[1])\n"
        opener = f'#!/bin/sh\n{self.write("browser.py", browser, 0o700)} "$1" >/dev/null 2>&1 &\n'
        self.env |= {"BROWSER": self.write("browser", opener, 0o700), "DISPLAY": ":unused"}
        self.configure(mcp_servers={"notes": {"url": self.serve(script, *arguments), "auth": "oauth", "oauth": oauth}})
        self.tokens = self.home / "mcp-tokens/notes.json"

    def expire(self):
        """Gives the token that has now run out."""
        tokens = json.loads(self.tokens.read_text())
        self.write(self.tokens, json.dumps(tokens | {"expires_at": 1, "access_token": "expired"}))
        return tokens["refresh_token"]

    def sum_by_patchbay(self):
        return self.patchbay("call", "notes", "add", SUM[1])["content"][0]["text"]

    def sum_by_hermes(self):
        return self.registered(*SUM)["result"]


class SignIn(unittest.TestCase):
    def expect_both_to_work(self, user):
        self.assertEqual(user.sum_by_patchbay(), "42")
        self.assertIn("42", user.sum_by_hermes())

    def test_hermes_uses_and_renews_a_sign_in_of_patchbay(self):
        for script in SERVERS:
            with self.subTest(script), Visitor(script) as user:
                user.patchbay("login", "notes")
                self.expect_both_to_work(user)
                spent = user.expire()
                self.assertIn("42", user.sum_by_hermes())
                self.assertNotIn(spent, user.tokens.read_text())
                self.assertEqual(user.sum_by_patchbay(), "42")

                self.assertTrue(user.patchbay("logout", "notes")["revoked"])
                self.assertEqual(user.registered()["tools"], [])

    def test_patchbay_uses_and_renews_a_sign_in_of_hermes(self):
        for script, command in zip(SERVERS, ["login", "reauth"], strict=True):
            with self.subTest(script), Visitor(script) as user:
                user.hermes_in_terminal("mcp", command, "notes")
                self.expect_both_to_work(user)
                spent = user.expire()
                self.assertEqual(user.sum_by_patchbay(), "42")
                self.assertNotIn(spent, user.tokens.read_text())
                self.assertIn("42", user.sum_by_hermes())

    def test_each_way_to_prove_the_client(self):
        for method in ["none", "client_secret_basic", "client_secret_post"]:
            with self.subTest(method), Visitor("sdk_server.py", token_endpoint_auth_method=method) as user:
                user.patchbay("login", "notes")
                user.expire()
                self.assertEqual(user.sum_by_patchbay(), "42")

    def test_hermes_ignores_client_credentials(self):
        with User() as user:
            fixtures = HERE.parent / "fixtures"
            server = user.start(shutil.which("node"), "--import", fixtures / "loopback.mjs", fixtures / "guarded.mjs")
            port = server.stdout.readline().split()[1]
            oauth = {"flow": "client_credentials", "client_id": "mine", "client_secret": "my+planted secret"}
            entry = {"url": f"http://127.0.0.1:{port}/mcp", "auth": "oauth", "oauth": oauth}
            user.configure(mcp_servers={"notes": entry})
            user.patchbay("call", "notes", "echo")
            self.assertEqual(user.registered()["tools"], [])

    def test_both_renew_at_once(self):
        """The server holds the first renewal until the second arrives, with the same refresh token."""
        commands = [
            [os.environ["PATCHBAY_CLI"], "call", "notes", "add", SUM[1]],
            [sys.executable, HERE / "inside.py", *SUM],
        ]
        for first, second in (commands, commands[::-1]):
            with self.subTest(first=first[0]), Visitor("sdk_server.py", "renewing") as user:
                user.patchbay("login", "notes")
                user.expire()
                winner = user.start(*first)
                wait_until((user.folder / "renewing").exists)
                outputs = [process.communicate(timeout=TIMEOUT) for process in (user.start(*second), winner)]
                self.assertIn("42", outputs[1][0])
                # Hermes takes no lock, and does not look for the winner's tokens. Patchbay does.
                if second is commands[0]:
                    self.assertIn("42", outputs[0][0], outputs[0][1])
                self.expect_both_to_work(user)
