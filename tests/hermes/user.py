"""A throwaway user who has Patchbay and Hermes, an otherwise empty environment, and only loopback."""

import json
import os
import select
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import yaml

HERE = Path(__file__).parent
HERMES = Path(sys.executable).with_name("hermes")
TIMEOUT = 120


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, "The condition never came true"
        time.sleep(0.05)


class User(ExitStack):
    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))).resolve()
        self.home = self.folder / ".hermes"
        self.env = {
            "HOME": str(self.folder),
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "SHELL": "/bin/false",
            "PYTHONPATH": str(HERE / "offline"),
            "PYTHONDONTWRITEBYTECODE": "1",
        }

    def write(self, path, text, mode=0o600):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        file.chmod(mode)
        return str(file)

    def configure(self, **config):
        self.write(self.home / "config.yaml", yaml.safe_dump(config))

    def witness(self, name, tools=("read", "write"), capabilities=("tools",)):
        self.write(f"bin/{name}.json", json.dumps({"tools": tools, "capabilities": capabilities}))
        return self.write(f"bin/{name}", f"#!{sys.executable} -IS\n" + (HERE / "witness.py").read_text(), 0o700)

    def take_start(self, name):
        """How that witness was started since the last time of asking, or None."""
        file = self.folder / f"bin/{name}.start"
        start = json.loads(file.read_text()) if file.exists() else None
        file.unlink(missing_ok=True)
        return start

    def start(self, *command, **options):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        process = self.enter_context(subprocess.Popen(command, env=self.env, cwd=self.folder, text=True, **streams))
        self.callback(process.kill)
        return process

    def run(self, *command, typed=None, codes=(0,), **options):
        process = self.start(*command, **options)
        out, err = process.communicate(typed, timeout=TIMEOUT)
        assert process.returncode in codes, f"{command} exited with {process.returncode}:\n{out}\n{err}"
        return out

    def patchbay(self, verb, *arguments):
        return json.loads(self.run(os.environ["PATCHBAY_CLI"], verb, "--json", *arguments))

    def exposed(self):
        return sorted(tool["registeredName"] for tool in self.patchbay("tools")["tools"])

    def hermes(self, *arguments, **options):
        return self.run(HERMES, *arguments, **options)

    def hermes_in_terminal(self, *arguments, answers=None):
        """Types each answer once its cue has been printed."""
        terminal, device = os.openpty()
        self.callback(os.close, terminal)
        self.env["TERM"] = "xterm"
        process = self.start(HERMES, *arguments, stdin=device, stdout=device, stderr=device)
        os.close(device)
        screen, waiting = "", dict(answers or {})
        with suppress(OSError):  # The terminal has no other end any more.
            while select.select([terminal], [], [], TIMEOUT)[0]:
                screen += os.read(terminal, 65536).decode(errors="replace")
                for cue in [cue for cue in waiting if cue in screen]:
                    os.write(terminal, waiting.pop(cue).encode())
        assert process.wait(5) == 0, screen
        return screen

    def registered(self, *call):
        return json.loads(self.run(sys.executable, HERE / "inside.py", *call).splitlines()[-1])

    def serve(self, script, *arguments):
        """Starts one of the real servers in tests/python, and gives its URL."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        program = [os.environ["PATCHBAY_SERVERS_PYTHON"], HERE.parent / "python" / script]
        self.start(*program, str(port), *arguments, stdout=None, stderr=None)

        def listens():
            with socket.socket() as client:
                return client.connect_ex(("127.0.0.1", port)) == 0

        wait_until(listens)
        return f"http://127.0.0.1:{port}/mcp"
