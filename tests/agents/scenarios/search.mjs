// Each agent finds one tool among 3,300 and calls it. The model knows only some words for the tool, and takes its name from
// the result that the agent passes on.
import assert from 'node:assert/strict';

import { fixtureEntry } from '../../support/node/processes.mjs';
import * as agents from '../agents/agents.mjs';
import { plainName } from '../model/model.mjs';
import { matchesIn } from '../model/strings.mjs';
import { onStage, scenario } from '../scenario.mjs';
import { callsIn } from '../servers/journal.mjs';

const toolCount = 3300;
const query = 'delete zones firewall rules drafts';
const given = { account_id: 'acme-4711', dry_run: true };

function firstHit(result, pattern) {
  const [name] = matchesIn(result, pattern);
  assert.ok(name, `The search gave no tool: ${JSON.stringify(result)}`);
  return name;
}

// The definitions take 3.3 MB. The agents' own prompts and tools take up to 75 KB.
const patchbaySearch = {
  conversation: {
    steps: [
      { tool: 'search_tools', given: { query } },
      // A hit is a signature, and an indented line below it.
      (result) => ({ tool: 'call_tool', given: { name: firstHit(result, /^\w+(?=\(.*\n +\S)/gm), arguments: given } }),
    ],
  },
  expectOffered: (names) => assert.deepEqual(names, ['call_read_tool', 'call_tool', 'describe_tools', 'search_tools']),
  maxBytes: 100_000,
};

// Claude Code sends the model every name, and the definitions of the hits.
const ownSearch = {
  conversation: {
    loadsDeferred: false,
    steps: [
      { tool: 'ToolSearch', given: { query } },
      (result) => ({ tool: plainName(firstHit(result, /^mcp__\w+$/g)), given }),
    ],
  },
  expectOffered(names) {
    assert.deepEqual(names.filter((name) => !name.startsWith('cloud_')), []);
    assert.equal(names.length, toolCount);
  },
  maxBytes: 300_000,
};

async function play(stage, agent, options, { conversation, expectOffered, maxBytes }) {
  stage.setServers({ cloud: fixtureEntry(`--tools=${toolCount}`) });
  await stage.setAccess(agent, '--all-servers', ...options);
  if (stage.route === 'engine') await stage.startDaemon();
  await stage.fillCache();
  const { offered, results, maxRequestBytes } = await stage.converse(agent, conversation);

  expectOffered(offered);
  assert.deepEqual(callsIn(stage.journal('cloud')), [{ name: 'delete_zones_firewall_rules_drafts', given, roots: undefined }]);
  // The server answers with the arguments.
  assert.match(JSON.stringify(results.at(-1)), /acme-4711/);
  assert.ok(maxRequestBytes < maxBytes, `A request to the model took ${maxRequestBytes} bytes`);
}

for (const route of ['stdio', 'http', 'engine']) {
  for (const agent of Object.values(agents)) {
    const search = agent === agents.claude ? ownSearch : patchbaySearch;
    scenario(`search: ${agent.name}, auto mode, ${route}`, () => onStage(route, (stage) => play(stage, agent, [], search)));
  }
  scenario(`search: claude, search mode, ${route}`, () => onStage(route, (stage) => play(stage, agents.claude, ['--mode', 'search'], patchbaySearch)));
}
