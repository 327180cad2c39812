// How the peers and the bare server are started.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve as resolvePath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HttpClient, StdioClient } from '../support/node/clients.mjs';
import { commandLineOf, familyOf, fixtureEntry, until, withHome } from '../support/node/processes.mjs';

const installed = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

export const toolCount = 3300;
export const bigServer = fixtureEntry(`--tools=${toolCount}`);

export function inspectorArguments(home, mode) {
  writeFileSync(`${home.folder}/inspector.json`, JSON.stringify({ mcpServers: { big: bigServer } }));
  return [installed('@modelcontextprotocol/inspector/clients/launcher/build/index.js'), mode, '--config', `${home.folder}/inspector.json`];
}

/** The benchmark has a network namespace of its own, so the port is free. */
const port = 8000;

const awaitListening = (gateway) => until(() => {
  assert.equal(gateway.exitCode, null, gateway.complaints);
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy())).on('error', () => resolve(false));
  });
});

export async function startSupergateway(home, { command, args }) {
  const gateway = home.start(process.execPath, [installed('supergateway/dist/index.js'), '--stdio', ['exec', command, ...args].join(' '),
    '--outputTransport', 'streamableHttp', '--stateful', '--logLevel', 'none', '--port', port]);
  await awaitListening(gateway);
  return { pids: [gateway.pid], client: await new HttpClient(port).greet() };
}

export const mcpproxy = process.env.MCPPROXY && resolvePath(process.env.MCPPROXY);
const mcpproxyOffline = { MCPPROXY_TELEMETRY: 'false', MCPPROXY_DISABLE_AUTO_UPDATE: 'true' };

export const mcpproxyVersion = () => withHome({}, async (home) => {
  const { out } = await home.run(mcpproxy, ['--version'], { env: mcpproxyOffline });
  return /v?\d+\.\d+\S*/.exec(out)?.[0] ?? 'of unknown version';
});

/** It lists and calls tools directly only on HTTP. The checks that it would make of tools and payloads are off. */
export async function startMcpproxy(home, { command, args }, name) {
  assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'mcpproxy-go is run only in a network that has loopback alone.');
  const config = `${home.folder}/mcpproxy.json`;
  writeFileSync(config, JSON.stringify({
    listen: `127.0.0.1:${port}`,
    data_dir: `${home.folder}/.mcpproxy`,
    routing_mode: 'direct',
    mcpServers: [{ name, protocol: 'stdio', command, args, enabled: true, quarantined: false }],
    quarantine_enabled: false,
    sensitive_data_detection: { enabled: false },
    output_validation: { mode: 'off' },
    tokenizer: { enabled: false },
    telemetry: { enabled: false },
    update_check: { enabled: false },
    check_server_repo: false,
  }));
  const gateway = home.start(mcpproxy, ['serve', '--config', config, '--log-level', 'error'], { env: mcpproxyOffline });
  gateway.stdout.resume();
  await awaitListening(gateway);
  return { pids: [gateway.pid], client: await new HttpClient(port).greet() };
}

/** The least that two more processes on the way can cost: each message passes through `cat` twice. */
export async function startBehindCats(home, { command, args }) {
  const { client } = await startBare(home, { command: 'sh', args: ['-c', 'cat | cat | "$@" | cat | cat', 'sh', command, ...args] });
  return { pids: familyOf(client.child.pid).filter((pid) => commandLineOf(pid) === 'cat '), client };
}

export async function startBare(home, { command, args }) {
  return { pids: [], client: await new StdioClient(home.start(command, args)).greet() };
}

export const listBare = () => withHome({}, async (home) => {
  const started = performance.now();
  assert.equal((await (await startBare(home, bigServer)).client.listTools()).length, toolCount);
  return { ms: performance.now() - started };
});
