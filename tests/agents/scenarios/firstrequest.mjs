// On their default settings, Claude Code and Codex wait only a second or two for their servers before they ask the model.
// Copilot CLI and Qwen Code get Patchbay's full wait for a server with no cache, and must outlast it.
import assert from 'node:assert/strict';

import { claude, codex, copilot, qwen } from '../agents/agents.mjs';
import { comparison } from '../scenario.mjs';
import { awkward, filesystem, notes, stuck } from '../servers/entries.mjs';

const troubles = {
  'a stuck server': { cached: {}, uncached: { stuck: stuck() } },
  'slow lists of resources and prompts': { cached: { slow: awkward('--capabilities=tools,resources,prompts', '--slow-others=2500') }, uncached: {} },
};

async function play(stage, agent, { cached, uncached }) {
  const servers = { files: filesystem(stage.subfolder('project')), notes: notes(), ...cached };
  stage.setServers(servers);
  // An agent has no cache, so the measure is what it gets from these servers when it waits for them.
  if (stage.route === 'direct') return stage.converse(agent);

  await stage.fillCache();
  stage.setServers({ ...uncached, ...servers });
  return stage.converse(agent, { patient: false });
}

for (const agent of [claude, codex, copilot, qwen]) {
  for (const [name, trouble] of Object.entries(troubles)) {
    comparison(`first request: ${agent.name}, ${name}`, {
      play: (stage) => play(stage, agent, trouble),
      expect({ firstNames }) {
        assert.deepEqual(new Set(firstNames.map((tool) => tool.split('_')[0])), new Set(['files', 'notes', ...Object.keys(trouble.cached)]));
      },
      compare: (through, direct) => assert.deepEqual(through.firstNames, direct.firstNames),
    });
  }
}
