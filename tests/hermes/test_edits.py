"""Hermes does what Patchbay's edits say, and Patchbay shows what Hermes' commands did."""

import json
import os
import threading
import unittest

from user import TIMEOUT, User

ALL_OF_A = ["mcp__a__read", "mcp__a__write"]


class Edits(unittest.TestCase):
    def setUp(self):
        self.user = self.enterContext(User())

    def expect(self, tools):
        self.assertEqual(self.user.exposed(), tools)
        self.assertEqual(self.user.registered()["tools"], tools)

    def control(self, method, **params):
        """What only the window does goes through the control protocol."""
        bridge = self.user.start(os.environ["PATCHBAY_CLI"], "bridge")
        deadline = threading.Timer(TIMEOUT, bridge.kill)
        deadline.start()
        self.addCleanup(deadline.cancel)

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=bridge.stdin, flush=True)

        def ask(id, method, params):
            send(id=id, method=method, params=params)
            for message in (json.loads(line) for line in bridge.stdout if line.startswith("{")):
                if message.get("method") == "update":
                    send(method="acknowledge")
                if message.get("id") == id:
                    self.assertIn("result", message)
                    return message["result"]
            self.fail(f"{method} got no answer")

        ask(1, "hello", {"protocol": 1, "caller": "test"})
        ask(2, "AwaitServers", {})
        result = ask(3, method, params)
        bridge.communicate(timeout=TIMEOUT)
        return result

    def test_switches_and_filters(self):
        user = self.user
        user.write(user.home / "config.yaml", "# Mine\nmodel: {default: x}\n")
        steps = [
            (["add", "a", "--", user.witness("a")], ALL_OF_A),
            (["disable", "a"], []),
            (["enable", "a"], ALL_OF_A),
            (["filter", "a", "--hide", "write"], ["mcp__a__read"]),
            (["filter", "a", "--expose", "write"], ALL_OF_A),
            (["filter", "a", "--include", "write"], ["mcp__a__write"]),
            (["filter", "a", "--hide", "write"], []),
            (["filter", "a", "--expose", "read"], ["mcp__a__read"]),
            (["remove", "a"], []),
            (["add", "b", "--", user.witness("b", [], ["tools", "resources", "prompts"])], None),
            (["filter", "b", "--resources", "off"], ["mcp__b__get_prompt", "mcp__b__list_prompts"]),
            (["filter", "b", "--prompts", "off"], []),
        ]
        for arguments, tools in steps:
            with self.subTest(arguments):
                self.assertTrue(user.patchbay(*arguments)["changed"])
                if tools is not None:
                    self.expect(tools)

    def test_typed_values_reach_the_server(self):
        user = self.user
        texts = ["8080", "true", "", "null", "a: b", "2026-01-02", "1:30", "#x", "é\n中"]
        user.patchbay("add", "a", "--env", "PORT=007", "--env", "ON=no", "--", user.witness("a"), *texts, "~/x")
        self.assertEqual(user.registered()["tools"], ALL_OF_A)
        start = user.take_start("a")
        self.assertEqual(start["args"], [*texts, f"{user.folder}/x"])
        self.assertEqual((start["env"]["PORT"], start["env"]["ON"]), ("007", "no"))

    def test_an_import_with_moved_secrets_and_its_undo(self):
        user = self.user
        secret = "s3cret \"with' $igns\\n # and more"
        entry = {"command": user.witness("a"), "args": ["${userHome}", 5], "env": {"API_TOKEN": secret}}
        user.patchbay("import", user.write("mcp.json", json.dumps({"mcpServers": {"a": entry}})), "--move-secrets")
        self.assertNotIn("s3cret", (user.home / "config.yaml").read_text())
        self.assertEqual(user.registered()["tools"], ALL_OF_A)
        start = user.take_start("a")
        self.assertEqual((start["args"], start["env"]["API_TOKEN"]), ([str(user.folder), "5"], secret))

        self.control("UndoPastEdit", id=self.control("ReadPastEdits")[0]["id"])
        self.expect([])

    def test_one_click_fixes(self):
        user = self.user
        quirks = {
            "a": {"args": None, "sampling": None, "url": "", "connect_timeout": "30", "env": {"N": 1}},
            "b": {"args": ["~/x", 2], "tools": {"exclude": ["wr*"]}, "keepalive_interval": 0},
            "c": {"tools": {"include": []}},
            "d": {"disabled": True},
            "e": {"enabled": 0},
        }
        user.configure(mcp_servers={name: {"command": user.witness(name), **keys} for name, keys in quirks.items()})
        wanted = [*ALL_OF_A, "mcp__b__read"]
        self.assertEqual(user.exposed(), wanted)
        for name in quirks:
            self.assertTrue(self.control("FixEntry", server=name)["changed"], name)
        self.expect(wanted)
        self.assertEqual(user.take_start("b")["args"], [f"{user.folder}/x", "2"])

    def test_hermes_own_commands(self):
        user = self.user
        adding = ["mcp", "add", "a", "--command", user.witness("a"), "--env", "ONE=1", "--args", "8080", "x y"]
        user.hermes(*adding, typed="y\n")
        self.expect(ALL_OF_A)
        user.patchbay("status")
        start = user.take_start("a")
        self.assertEqual((start["args"], start["env"]["ONE"]), (["8080", "x y"], "1"))

        user.hermes("tools", "disable", "a:write")
        self.expect(["mcp__a__read"])
        user.hermes("tools", "enable", "a:write")
        self.expect(ALL_OF_A)

        user.hermes_in_terminal("mcp", "configure", "a", answers={"write": " \r"})
        self.expect(["mcp__a__write"])
        self.assertIn("write", user.hermes("mcp", "test", "a"))

        user.patchbay("disable", "a")
        self.assertIn("disabled", user.hermes("mcp", "list"))
        user.hermes("mcp", "remove", "a", typed="y\n")
        self.assertEqual(user.patchbay("list")["servers"], [])
