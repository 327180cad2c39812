"""For seeded configs, Hermes registers the tools that Patchbay shows, and starts each server as Patchbay does.

An entry may differ only if Patchbay warns of that. PATCHBAY_SEEDS=FIRST:END chooses other seeds.
"""

import json
import os
import re
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from configs import Generator
from user import User


def comparable(start):
    """Less the differences that the manual lists for every entry."""
    if start:
        # Hermes reads .env several times, so PATH=/x:${PATH} repeats a folder.
        start["env"]["PATH"] = list(dict.fromkeys(start["env"]["PATH"].split(":")))
        # Hermes starts servers through Python, which adds this where the locale is unknown.
        start["env"].pop("LC_CTYPE", None)
    return start


def sanitized(name):
    return re.sub("[^A-Za-z0-9]", "_", name)


def compare(seed):
    """Gives a verdict for each server, and a description of each difference that no warning announces."""
    with User() as user:
        text, witnesses = Generator(seed, user).fill_home()
        hermes = user.registered()
        their_starts = {name: comparable(user.take_start(witness)) for name, witness in witnesses.items()}
        tools = user.patchbay("tools", "--all")["tools"]
        our_starts = {name: comparable(user.take_start(witness)) for name, witness in witnesses.items()}
        findings = json.loads(user.run(os.environ["PATCHBAY_CLI"], "doctor", "--json", codes=(0, 1)))["findings"]
        entries = {entry["name"]: entry for entry in user.patchbay("list")["servers"]}

    # Which servers are on decides which platforms get the others.
    is_switch_in_doubt = any(
        re.search("“(en|dis)abled", text) for entry in entries.values() for text in entry["problems"]
    )
    verdicts, faults = [], []
    unclaimed = set(hermes["tools"])
    for name in witnesses:
        entry = entries[name]
        own = [tool for tool in tools if tool["server"] == name]
        exposed = {tool["registeredName"] for tool in own if tool["exposed"] and entry["enabled"]}
        prefix = f"mcp__{sanitized(name)}__"
        registered = {tool for tool in hermes["tools"] if tool.startswith(prefix)}
        unclaimed -= registered
        pairs = {"tools": (exposed, registered), "start": (our_starts[name], their_starts[name])}
        access = entry["hermes_platforms"]
        for platform, offered in {} if is_switch_in_doubt else hermes["platforms"].items():
            is_denied = access["denied_everywhere"] or platform in access["denied"]
            pairs[platform] = (set() if is_denied else exposed, registered.intersection(offered))
        differences = {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

        warnings = [
            finding["problem"]
            for finding in findings
            if finding["check"] in ("config", "unset-variable") and finding["server"] in (name, "", None)
        ]
        is_warned = any(re.search("Hermes|must be|is not set|needs a", warning) for warning in warnings)
        # A warning on a tool excuses that tool only.
        flagged = [tool for tool in own if "Hermes" in (tool["problem"] or "")]
        excused = {name for tool in flagged for name in (tool["registeredName"], prefix + sanitized(tool["name"]))}
        is_warned |= all(key != "start" and ours ^ theirs <= excused for key, (ours, theirs) in differences.items())
        verdicts.append("same" if not differences else "warned" if is_warned else "unannounced")
        if differences and not is_warned:
            faults.append(f"seed {seed}, “{name}” (Patchbay, Hermes): {differences}\n{text}")
    if unclaimed:
        faults.append(f"seed {seed}: only Hermes has {unclaimed}\n{text}")
    return verdicts, faults


class Differential(unittest.TestCase):
    def test_seeded_configs(self):
        seeds = range(*map(int, os.environ.get("PATCHBAY_SEEDS", "0:200").split(":")))
        with ThreadPoolExecutor(5) as pool:
            outcomes = list(pool.map(compare, seeds))
        verdicts = Counter(verdict for found, _ in outcomes for verdict in found)
        print(f"{len(seeds)} configs; entries: {dict(verdicts)}")
        faults = [fault for _, found in outcomes for fault in found]
        self.assertFalse(bool(faults), "\n\n".join(faults))
        self.assertGreater(verdicts["same"], 0.6 * verdicts.total(), "Warnings must not excuse most entries")
