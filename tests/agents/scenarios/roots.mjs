// server-filesystem starts with the folders of its arguments, and replaces them with its client's roots.
import assert from 'node:assert/strict';

import { claude, codex, copilot, qwen } from '../agents/agents.mjs';
import { matchesIn } from '../model/strings.mjs';
import { comparison } from '../scenario.mjs';
import { filesystem } from '../servers/entries.mjs';
import { callsIn } from '../servers/journal.mjs';

async function play(stage, agent, args) {
  stage.setServers({ files: filesystem(stage.subfolder('named')) });
  const { results } = await stage.converse(agent, { args, steps: [{ tool: 'files_list_allowed_directories' }] });
  // Qwen Code and Copilot CLI pass on both the text and the structured content, so each folder comes twice.
  const allowed = [...new Set(matchesIn(results, /\/home[\w/]*/g))].sort();
  return { allowed, roots: callsIn(stage.journal('files'))[0].roots };
}

for (const [agent, option] of [[claude, '--add-dir'], [qwen, '--include-directories']]) {
  comparison(`roots: ${agent.name} with ${option}`, {
    play: (stage) => play(stage, agent, [option, stage.subfolder('added')]),
    expect: ({ allowed }) => assert.deepEqual(allowed, ['/home/added', '/home/project']),
    compare: (through, direct) => assert.deepEqual(through, direct),
  });
}

// These offer no roots. They lose no folder, and on stdio they gain the one that they start `serve` in.
for (const agent of [codex, copilot]) {
  comparison(`roots: ${agent.name} has none`, {
    play: (stage) => play(stage, agent),
    expect: (direct) => assert.deepEqual(direct, { allowed: ['/home/named'], roots: undefined }),
    compare: ({ allowed }, direct, context, route) => assert.deepEqual(allowed, route === 'stdio' ? [...direct.allowed, '/home/project'] : direct.allowed),
  });
}
