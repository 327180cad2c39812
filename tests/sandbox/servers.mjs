// Real servers, turned into sandboxed ones by `patchbay-cli sandbox` and started by the engine.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { fixture } from '../support/node/processes.mjs';
import { requirePythonProgram } from '../support/node/python.mjs';
import { sandboxTest } from './sandboxhome.mjs';

const python = requirePythonProgram('python-servers');

async function succeed(home, ...words) {
  const { code, out, err } = await home.cli(...words);
  assert.equal(code, 0, out + err);
  return out;
}

sandboxTest('the filesystem server gets the granted folders of the home folder that it is told to serve', async (home) => {
  const script = fileURLToPath(new URL('../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js', import.meta.url));
  home.writeServers({ files: { command: 'node', args: [script, home.folder] } });
  const call = async (tool, file, more) => (await home.cli('call', 'files', tool, JSON.stringify({ path: home.path(file), ...more }))).out;
  assert.match(await call('read_text_file', '.ssh/id'), /secret/);

  await succeed(home, 'sandbox', 'files', '--read', 'notes', '--write', 'out');
  assert.match(await call('read_text_file', 'notes/a.txt'), /^note/);
  assert.match(await call('write_file', 'out/b.txt', { content: 'new' }), /Successfully/);
  assert.equal(readFileSync(home.path('out/b.txt'), 'utf8'), 'new');
  assert.match(await call('write_file', 'notes/b.txt', { content: 'new' }), /EROFS/);
  assert.match(await call('read_text_file', '.ssh/id'), /ENOENT/);
});

sandboxTest('a server on the Python SDK runs from its virtual environment', async (home) => {
  const script = home.write('project/server.py', `import os
from mcp.server.mcpserver import MCPServer
server = MCPServer("looker")
@server.tool()
def look(paths: list[str]) -> str:
    return str([os.path.exists(path) for path in paths]) + os.environ["API_KEY"][:3]
server.run()
`);
  home.writeServers({ looker: { command: python, args: [script], env: { API_KEY: '${KEY}' } } });
  await succeed(home, 'sandbox', 'looker', '--read', 'notes');
  const paths = ['notes/a.txt', '.ssh/id', '.hermes/.env'].map((file) => home.path(file));
  assert.match(await succeed(home, 'call', 'looker', 'look', JSON.stringify({ paths })), /^\[True, False, False\]sec/);
});

sandboxTest('the engine lets a sandboxed server clean up when it stops it', async (home) => {
  const script = home.write('slow.mjs', `import { appendFileSync } from 'node:fs';
process.on('SIGTERM', () => setTimeout(() => { appendFileSync('${home.path('out/ended')}', 'clean'); process.exit(); }, 300));
setInterval(() => {}, 1000);
await import('${fixture('prober.mjs')}');`);
  home.writeServers({ slow: { command: 'node', args: [script] } });
  await succeed(home, 'sandbox', 'slow', '--write', 'out', '--read', fixture(''));
  assert.match(await succeed(home, 'status'), /connected/);
  assert.equal(readFileSync(home.path('out/ended'), 'utf8'), 'clean');
});
