// The ways to start Patchbay, and the servers that several groups give it. Each start gives a client, and the ids of
// all of Patchbay's processes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { HttpClient, portOf, StdioClient } from '../support/node/clients.mjs';
import { commandLineOf, familyOf, fixture, until } from '../support/node/processes.mjs';

/** The patchbay-cli of the release, if it is given. */
export const release = process.env.PATCHBAY_RELEASE_BIN && resolve(process.env.PATCHBAY_RELEASE_BIN, 'patchbay-cli');

export const tinyServer = { command: 'sh', args: [fixture('tiny.sh')] };
export const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`server${index}`, entry]));
export const connectedIn = (out) => JSON.parse(out).servers.filter(({ state }) => state === 'connected').length;
export const awaitConnected = (home, count) => until(async () => connectedIn((await home.cli('status', '--json')).out) === count);

/** The started processes, and those below them that are Patchbay too. */
function running(home, client, ...started) {
  return {
    client,
    get pids() {
      return started.flatMap(({ pid }) => familyOf(pid).filter((member) => member === pid || commandLineOf(member).startsWith(home.cliProgram)));
    },
  };
}

export async function startPrivate(home) {
  const serving = home.start(home.cliProgram, ['serve', '--private']);
  return running(home, await new StdioClient(serving).greet(), serving);
}

export async function startAttached(home) {
  const daemon = await home.startDaemon();
  const serving = home.start(home.cliProgram, ['serve']);
  return running(home, await new StdioClient(serving).greet(), daemon, serving);
}

/** The endpoint that the window's switch turns on. The port is free, since the benchmark has a network to itself. */
export async function startEndpoint(home) {
  const port = 18_700;
  mkdirSync(`${home.folder}/.hermes/patchbay`, { recursive: true });
  writeFileSync(`${home.folder}/.hermes/patchbay/settings.json`, JSON.stringify({ format: 1, endpoint: true, endpoint_port: port }));
  const token = (await home.cli('token')).out.trim();
  const daemon = await home.startDaemon();
  return running(home, await until(() => new HttpClient(port, token).greet().catch(() => undefined)), daemon);
}

export async function startHttp(home) {
  const daemon = await home.startDaemon();
  const serving = home.start(home.cliProgram, ['serve', '--http', '0']);
  const client = new HttpClient(await until(() => portOf(serving)), (await home.cli('token')).out.trim());
  return running(home, await client.greet(), daemon, serving);
}
