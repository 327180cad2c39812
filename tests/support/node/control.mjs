import { createInterface } from 'node:readline';

import { program, until } from './processes.mjs';

/** A client of the control protocol, through `patchbay-cli bridge`. */
export class Control {
  /** Every notification so far. */
  heard = [];
  /** The latest status of each server, and the latest of the other parts of an update. */
  servers = {};
  config;
  agents;
  #waiting = new Map();
  #lastId = 0;

  constructor(home, ...options) {
    this.child = home.start(program('patchbay-cli'), ['bridge', ...options]);
    createInterface({ input: this.child.stdout }).on('line', (line) => line.startsWith('{') && this.#receive(JSON.parse(line)));
  }

  static async open(home, ...options) {
    const control = new Control(home, ...options);
    control.hello = await control.start('hello', { protocol: 1, caller: 'a script' }).response;
    await control.start('AwaitConfig').response;
    return control;
  }

  notify(method, params) {
    this.child.stdin.write(`${JSON.stringify({ method, params })}\n`);
  }

  start(method, params = {}) {
    const id = ++this.#lastId;
    this.child.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
    const progress = () => this.heard.filter((each) => each.method === 'progress' && each.params.id === id).map((each) => each.params.progress);
    return {
      id,
      progress,
      response: new Promise((resolve) => this.#waiting.set(id, resolve)),
      question: (topic) => until(() => progress().find((step) => step.Question?.topic[topic])?.Question),
    };
  }

  /** Gives the result, or throws the error. */
  async ask(method, params) {
    const { result, error } = await this.start(method, params).response;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async close() {
    this.child.stdin.end();
    await this.child.ended;
  }

  #receive(message) {
    if (message.method) this.heard.push(message);
    else this.#waiting.get(message.id)?.(message);
    if (message.method !== 'update') return;
    this.config = message.params.config ?? this.config;
    this.agents = message.params.agents ?? this.agents;
    for (const server of message.params.servers) this.servers[server.name] = server;
    this.notify('acknowledge');
  }
}
