"""Seeded homes for the differential test. They are YAML text, because how a value is typed matters."""

import json
import random

NAMES = ["a", "notes", "My Server", "git-hub", "x.y", "Ünï", "数据", "a_b", "UPPER", "s/1", "n" * 30, "2nd"]
TOOLS = ["read", "write", "get-item", "get.all", "delete_one", "Delete", "résumé", "7", "t" * 50, "list_prompts", "yes"]
TEXTS = [
    *[
        "plain",
        '"two words"',
        "'it''s'",
        '""',
        '"007"',
        "-y",
        "é中",
        '"a: b"',
        "a#b",
        "x~",
        "1e3",
        "y",
        "$BASE",
        '"${"',
    ],
    *[f'"${{{name}}}"' for name in ("BASE", "KEY", "EMPTY", "FORM", "OUTSIDE", "HOME", "env:BASE", "env:KEY")],
    '"pre-${BASE}-${KEY}"',
]
ODD_TEXTS = [
    *["8080", "1.10", "true", "off", "null", "2026-01-02", "~/data", '"~"', "[nested]", "{a: b}", '"${UNSET}"'],
    *['"${BASE:-d}"', '"${UNSET:-d}"', '"${userHome}/x"', '"a${/}b"', '"${workspaceFolder}"', '"${env:EMPTY}"'],
    '"${ BASE }"',
]
FLAGS = ["true", "true", "false", "yes", "no", "On", "OFF", '"false"', '"True"', '"0"', "1", "null"]
ODD_FLAGS = ["0", "0.0", "2", "maybe", "[]", '""']
KEYS = [
    *["timeout: 30", "timeout: 1.5e+1", "connect_timeout: 45", "keepalive_interval: 60", "lazy: false", "colour: red"],
    *["sampling: {enabled: false}", "elicitation: {}", "protocol: handshake", "protocol: legacy", "trust: full"],
    *["supports_parallel_tool_calls: true", "disabled: false", "headers: {A: b}", "tools: null", "auth: null"],
]
ODD_KEYS = [
    *['connect_timeout: "45"', "connect_timeout: null", "timeout: null", 'timeout: "30"', "timeout: soon", "url:"],
    *["keepalive_interval: 0", "keepalive_interval: null", "sampling: null", "elicitation: null", "sampling: 3"],
    *["disabled: true", 'url: ""', "cwd: /tmp", "cwd: ~/bin", "args: null", "env: null", "args: one", "env: [A]"],
    *["auth: true", "tools: [read]", "protocol: 2026-07-28", "command: null", "command: 5"],
]
DOTENV_FORMS = [
    *["FORM=v", "export FORM=v", "FORM = v ", "  FORM=v", "FORM=a b  # note", "FORM=a#b", "FORM= #b", "FORM=a=b"],
    *[
        'FORM="a\\nb\\t\\"c\\" \\$"',
        "FORM='a\\nb \\'c'",
        'FORM="a" # note',
        'FORM="two\nlines"',
        "FORM=é中",
        "'FORM'=v",
    ],
    *[
        "FORM=${BASE}${BASE}",
        "FORM='${BASE}'",
        'FORM="${OUTSIDE}/x"',
        "FORM=${UNSET}x",
        "FORM=${UNSET:-d}",
        'FORM=a"#b',
    ],
    *["FORM=${EMPTY:-d}x", "FORM=$BASE", "FORM=1\nFORM=2", "FORM=${LATER}\nLATER=l", "FORM=C:\\new", 'FORM="a\\\\b"'],
]
DOTENV_MORE = ["# note", "", "PATH=/opt/x:${PATH}", "OUTSIDE=overridden", "XDG_DATA_HOME=/x", "TERM=dumb", "PRIVATE=p"]


class Generator(random.Random):
    def __init__(self, seed, user):
        super().__init__(seed)
        self.user = user
        self.oddness = 0

    def pick(self, usual, odd):
        return self.choice(odd if self.random() < self.oddness else usual)

    def rules(self, tools):
        names = [json.dumps(name) for name in self.sample([*tools, "absent"], self.randint(1, 2))]
        odd = ["[]", '["get*", "*e"]', '"*"', "[7, yes]", "7", "{read: true}", "true", '["[rw]*", "read"]', "[null]"]
        return self.pick([f"[{', '.join(names)}]"] * 4 + [names[0], "null"], [*odd, '""', '[""]'])

    def entry(self, witness):
        self.oddness = self.choice([0, 0, 0.25])
        tools = self.sample(TOOLS, self.randint(1, 5))
        path = self.user.witness(witness, tools, ["tools", *self.sample(["resources", "prompts"], self.randint(0, 2))])
        spellings = [path, f"~/bin/{witness}", f'"${{HOME}}/bin/{witness}"', f'" {path} "']
        keys = {"command": self.choice(spellings)}
        if self.oddness:
            keys["connect_timeout"] = 20  # Hermes waits this long for an entry that it has failed on.
        if self.random() < 0.7:
            keys["args"] = f"[{', '.join(self.pick(TEXTS, ODD_TEXTS) for _ in range(self.randint(0, 3)))}]"
        if self.random() < 0.6:
            names = self.sample(["ONE", "two", "LANG", "TERM", "A.B"], 2)
            keys["env"] = "{" + ", ".join(f"{name}: {self.pick(TEXTS, ODD_TEXTS)}" for name in names) + "}"
        if self.random() < 0.25:
            keys["enabled"] = self.pick(FLAGS, ODD_FLAGS)
        parts = [f"{key}: {self.rules(tools)}" for key in ("include", "exclude") if self.random() < 0.35]
        parts += [f"{key}: {self.pick(FLAGS, ODD_FLAGS)}" for key in ("resources", "prompts") if self.random() < 0.25]
        if parts:
            keys["tools"] = f"{{{', '.join(parts)}}}"
        if self.random() < self.oddness / 4:
            word = self.choice(["curl", "curly", "/x/.ssh/y"])
            keys |= {"command": "sh", "args": f'[-c, "exec {path} {word}"]'}
        for _ in range(self.randint(0, 2)):
            key, _, value = self.pick(KEYS, ODD_KEYS).partition(":")
            keys[key] = value
        return "".join(f"    {key}: {value}\n" for key, value in keys.items())

    def platforms(self, names):
        def some():
            return self.sample([*names, *names, f"mcp-{names[0]}", "no_mcp", "absent", "file"], self.randint(0, 2))

        text = f"platform_toolsets: {json.dumps({'cli': ['hermes-cli', *some()], 'telegram': some()})}\n"
        disabled = [self.choice([names[0], f"mcp-{names[0]}"])]
        return text + (f"agent: {json.dumps({'disabled_toolsets': disabled})}\n" if self.random() < 0.2 else "")

    def fill_home(self):
        """Gives the config's text, and each server's witness."""
        user = self.user
        user.env["OUTSIDE"] = "outside"
        if self.random() < 0.2:
            user.configure(mcp_servers={"decoy": {"command": user.witness("decoy")}})
            user.write(user.home / "active_profile", self.choice(["work", "work\n", " Work \r\n"]))
            user.home /= "profiles/work"
        lines = ["BASE=abc", "KEY=${BASE}-def", "EMPTY=", self.choice(DOTENV_FORMS), *self.sample(DOTENV_MORE, 2)]
        dotenv = (
            self.choice([""] * 18 + ["\ufeff", "\ufeff# Mine\n"])
            + self.choice(["\n", "\r\n"]).join(lines)
            + self.choice(["", "\n"])
        )
        user.write(user.home / ".env", dotenv)

        witnesses = {name: f"w{i}" for i, name in enumerate(self.sample(NAMES, self.randint(1, 4)))}
        config = self.platforms(list(witnesses)) if self.random() < 0.4 else ""
        config += "mcp_servers:\n" + "".join(f"  {name}:\n{self.entry(w)}" for name, w in witnesses.items())
        user.write(user.home / "config.yaml", config)
        return f"{config}\n.env: {dotenv!r}", witnesses
