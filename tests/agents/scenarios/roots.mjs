// server-filesystem starts with the folders of its arguments, and replaces them with its client's roots.
import assert from 'node:assert/strict';

import { claude, codex } from '../agents/agents.mjs';
import { stringsIn } from '../model/strings.mjs';
import { comparison } from '../scenario.mjs';
import { filesystem } from '../servers/entries.mjs';
import { callsIn } from '../servers/journal.mjs';

async function play(stage, agent, args) {
  stage.setServers({ files: filesystem(stage.subfolder('named')) });
  const { results } = await stage.converse(agent, { args, steps: [{ tool: 'files_list_allowed_directories' }] });
  return { allowed: stringsIn(results).join().match(/\/home[\w/]*/g)?.sort(), roots: callsIn(stage.journal('files'))[0].roots };
}

comparison('roots: claude with --add-dir', {
  play: (stage) => play(stage, claude, ['--add-dir', stage.subfolder('added')]),
  expect: ({ allowed }) => assert.deepEqual(allowed, ['/home/added', '/home/project']),
  compare: (through, direct) => assert.deepEqual(through, direct),
});

// Codex offers no roots. It loses no folder, and on stdio it gains the one that it starts `serve` in.
comparison('roots: codex has none', {
  play: (stage) => play(stage, codex),
  expect: (direct) => assert.deepEqual(direct, { allowed: ['/home/named'], roots: undefined }),
  compare: ({ allowed }, direct, context, route) => assert.deepEqual(allowed, route === 'stdio' ? [...direct.allowed, '/home/project'] : direct.allowed),
});
