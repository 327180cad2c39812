// How the peers and the bare server are started.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { HttpClient, StdioClient } from '../support/node/clients.mjs';
import { fixtureEntry, until, withHome } from '../support/node/processes.mjs';

const installed = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

export const toolCount = 3300;
export const bigServer = fixtureEntry(`--tools=${toolCount}`);

export function inspectorArguments(home, mode) {
  writeFileSync(`${home.folder}/inspector.json`, JSON.stringify({ mcpServers: { big: bigServer } }));
  return [installed('@modelcontextprotocol/inspector/clients/launcher/build/index.js'), mode, '--config', `${home.folder}/inspector.json`];
}

/** The benchmark has a network namespace of its own, so the port is free. */
export async function startSupergateway(home, { command, args }) {
  const port = 8000;
  const gateway = home.start(process.execPath, [installed('supergateway/dist/index.js'), '--stdio', ['exec', command, ...args].join(' '),
    '--outputTransport', 'streamableHttp', '--stateful', '--logLevel', 'none', '--port', port]);
  await until(() => new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy())).on('error', () => resolve(false));
  }));
  return { pids: [gateway.pid], client: await new HttpClient(port).greet() };
}

export async function startBare(home, { command, args }) {
  return { pids: [], client: await new StdioClient(home.start(command, args)).greet() };
}

export const listBare = () => withHome({}, async (home) => {
  const started = performance.now();
  assert.equal((await (await startBare(home, bigServer)).client.listTools()).length, toolCount);
  return { ms: performance.now() - started };
});
