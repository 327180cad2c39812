import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';

import { portOf } from '../support/node/clients.mjs';
import { Home, program, until } from '../support/node/processes.mjs';
import { mapValues, writeConfig } from './agents/settings.mjs';
import { Model } from './model/model.mjs';
import { transcriptOf } from './model/transcript.mjs';
import { recorded } from './servers/entries.mjs';

/** Free, because the suite has a network of its own and plays one scenario at a time. */
const enginePort = 7410;

/**
 * A throwaway home in which agents reach their servers by one route: `direct`, through `serve` on `stdio` or `http`, or
 * through the HTTP endpoint of the `engine`. On the route `connect`, that verb writes the agent's entry.
 */
export class Stage extends Home {
  #entries;
  #ownEntries = {};
  #connection;
  #port;
  #agentsWithAccess = new Set();

  constructor(route) {
    super();
    this.route = route;
    Object.assign(this.env, { TMPDIR: this.subfolder('tmp'), DO_NOT_TRACK: '1' });
    if (route === 'engine') writeConfig(`${this.folder}/.hermes/patchbay/settings.json`, { format: 1, endpoint: true, endpoint_port: enginePort });
  }

  subfolder(name) {
    mkdirSync(`${this.folder}/${name}`, { recursive: true });
    return `${this.folder}/${name}`;
  }

  setServers(entries) {
    this.#entries = this.#recorded(entries);
    // A call that Patchbay loses then fails with its message, before the agent is stopped.
    this.writeServers(mapValues(this.#entries, (entry) => ({ ...entry, timeout: 15 })));
  }

  /** Those in the agent's own config, which `connect` then moves into Patchbay. */
  setOwnServers(entries) {
    this.#ownEntries = this.#recorded(entries);
  }

  async connectionOf(agent) {
    const { out } = await this.run(this.cliProgram, ['agents', '--json'], { env: this.#connection.env });
    return JSON.parse(out).agents.find(({ name }) => name === agent.accessName);
  }

  /** Gives the agent's config as it was before `connect`, once `connected`, once `used`, and after `disconnect`. */
  async disconnect(agent) {
    const { file, before, connected } = this.#connection;
    const used = readFileSync(file, 'utf8');
    await this.#outputOf('disconnect', agent.accessName);
    return { before, connected, used, after: readFileSync(file, 'utf8') };
  }

  /** Has Patchbay connect to each server once, so that an agent's first list does not depend on how fast they start. */
  async fillCache() {
    if (this.route === 'direct') return;
    const { out } = await this.cli('status', '--json');
    assert.deepEqual(JSON.parse(out).servers.filter(({ state }) => state !== 'connected'), []);
  }

  /** Runs `patchbay-cli access`. From then on, the agent connects under that access. */
  async setAccess(agent, ...options) {
    await this.#outputOf('access', agent.accessName, ...options);
    this.#agentsWithAccess.add(agent);
  }

  /** What has passed to and from a server, for journal.mjs. */
  journal(server) {
    return this.#portable(readFileSync(`${this.folder}/${server}.journal`, 'utf8'));
  }

  /**
   * Runs an agent until the model has been through the steps, and gives the transcript. Unless `patient` is off, the agent
   * is told to wait for its servers, so that a busy machine changes nothing.
   */
  async converse(agent, { project = 'project', steps = [], args = [], env = {}, patient = true, loadsDeferred = true } = {}) {
    const model = new Model(steps, { loadsDeferred });
    const cwd = this.subfolder(project);
    const folder = mkdtempSync(`${this.folder}/.${agent.name}.`);
    const servers = await this.#entriesFor(agent);
    const allowed = this.route === 'connect' ? ['patchbay'] : Object.keys(servers);
    const launch = agent.prepare({ folder, project: cwd, servers, allowed, modelUrl: await model.listen(), prompt: 'Go.', patient });
    if (this.route === 'connect') await this.#connect(agent, launch.env);
    const child = this.start(launch.command, [...launch.args, ...args], { cwd, env: { ...launch.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'], timeout: 90_000 });
    const [code, signal] = await child.ended.finally(() => model.close());

    if (model.failure) throw model.failure;
    const answered = model.requests.at(-1)?.results.length;
    assert.ok(code === 0 && answered === steps.length,
      `${agent.name} (${this.route}) ended with ${signal ?? code} after ${answered ?? 'none'} of ${steps.length} calls:\n${child.complaints.slice(-2000)}`);
    return transcriptOf(JSON.parse(this.#portable(JSON.stringify(model.requests))), Object.keys({ ...this.#entries, ...this.#ownEntries }));
  }

  #recorded(entries) {
    return Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, recorded(entry, `${this.folder}/${name}.journal`)]));
  }

  /** With the agent's variables, which say where its config is. */
  async #connect(agent, env) {
    this.#connection = { env };
    const { config: file } = await this.connectionOf(agent);
    const before = readFileSync(file, 'utf8');
    const adopt = Object.keys(this.#ownEntries).length > 0 ? ['--adopt'] : [];
    const { code, err } = await this.run(this.cliProgram, ['connect', agent.accessName, ...adopt], { env });
    assert.equal(code, 0, err);
    Object.assign(this.#connection, { file, before, connected: readFileSync(file, 'utf8') });
    await this.fillCache();
  }

  async #entriesFor(agent) {
    if (this.route === 'direct') return this.#entries;
    if (this.route === 'connect') return this.#ownEntries;
    const access = this.#agentsWithAccess.has(agent) ? ['--agent', agent.accessName] : [];
    if (this.route === 'stdio') return { patchbay: { command: program('patchbay-cli'), args: ['serve', ...access] } };
    const port = await (this.#port ??= this.route === 'http' ? this.#serveHttp() : this.#awaitEngine());
    const token = await this.#outputOf('token', ...access);
    return { patchbay: { url: `http://127.0.0.1:${port}/mcp`, headers: { Authorization: `Bearer ${token.trim()}` } } };
  }

  #serveHttp() {
    const serving = this.start(program('patchbay-cli'), ['serve', '--http', '0']);
    return until(() => portOf(serving) ?? assert.equal(serving.exitCode, null, serving.complaints));
  }

  /** The scenario has started the daemon. */
  #awaitEngine() {
    return until(() => {
      const socket = connect(enginePort, '127.0.0.1');
      return once(socket, 'connect').then(() => enginePort, () => undefined).finally(() => socket.destroy());
    });
  }

  async #outputOf(...args) {
    const { code, out, err } = await this.cli(...args);
    assert.equal(code, 0, `patchbay-cli ${args.join(' ')} ended with ${code}: ${err}`);
    return out;
  }

  /** With the same name for every stage's folder. */
  #portable(text) {
    return text.replaceAll(this.folder, '/home');
  }
}
