// The entries that come with a sandbox, with their real packages.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { parse } from 'yaml';

import { cli, install, patchbay } from './home.mjs';

const homeOf = ({ id }) => join(tmpdir(), `sandboxed-${id}`);

/** The one step that has the network. The wrapper is given no host and no folder, so the server itself gets nothing. */
export function fetchIntoSandbox(server) {
  const home = homeOf(server);
  mkdirSync(home);
  install(home, server);
  const { command, args } = parse(readFileSync(join(home, '.hermes/config.yaml'), 'utf8')).mcp_servers[server.id];
  assert.equal(args[0], 'sandbox-exec', 'This machine does not support the sandbox.');
  const network = Object.entries(process.env).filter(([name]) => /_proxy$|^SSL_CERT_|_CA_/i.test(name));
  const env = { ...Object.fromEntries(network), HOME: home, PATH: process.env.PATH };
  try {
    execFileSync(command, [...args.slice(0, 3), ...args.slice(args.indexOf('--'))], { cwd: home, env, input: '', stdio: 'pipe', timeout: 600_000 });
  } catch (error) {
    if (error.status === 125 || error.status === null) throw error;
  }
}

/** A call that makes the server use what it was granted, and what must come of it. */
const calls = {
  filesystem: (folder) => ['write_file', { path: join(folder, 'new.txt'), content: 'new' }, /Successfully/],
  git: (folder) => ['git_status', { repo_path: folder }, /notes\.txt/],
  fetch: (_, site) => ['fetch', { url: site, raw: true }, /a page/],
  time: () => ['get_current_time', { timezone: 'Asia/Shanghai' }, /\+08:00/],
  'sequential-thinking': () => ['sequentialthinking', { thought: 'One', thoughtNumber: 1, totalThoughts: 1, nextThoughtNeeded: false }, /thoughtNumber/],
  'brave-search': () => ['brave_web_search', { query: 'notes' }],
  perplexity: () => ['perplexity_search', { query: 'notes' }],
};

/** Without a network, a call that needs a host shows that it asks for the allowed ones and no other. */
export async function checkInSandbox(server) {
  const home = homeOf(server);
  const folder = join(home, 'a project');
  writeFileSync(join(folder, 'notes.txt'), 'notes');
  const [status] = patchbay(home, 'status', server.id).servers;
  assert.deepEqual([status.state, status.sandboxed], ['connected', true], status.error);

  const site = createServer((request, response) => response.writeHead(request.url === '/' ? 200 : 404).end('a page')).listen(0, '11.0.0.1');
  await once(site, 'listening');
  const [tool, given, expected] = calls[server.id](folder, `http://11.0.0.1:${site.address().port}/`);
  const answer = await cli(home, 'call', server.id, tool, JSON.stringify(given)).finally(() => site.close());
  const log = patchbay(home, 'logs', server.id).lines.join('\n');
  if (expected) assert.match(answer, expected, `${answer}\n${log}`);
  assert.doesNotMatch(log, /refused a connection/);
  assert.deepEqual([...new Set([...log.matchAll(/(\S+) is allowed, but/g)].map(([, host]) => host))], server.sandbox.hosts ?? []);
}
