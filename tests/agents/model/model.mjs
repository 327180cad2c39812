// A mock model for one conversation. It makes the calls of a script, one in each turn, and keeps what it is sent.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

import { anthropic } from './anthropic.mjs';
import { chat } from './chat.mjs';
import { google } from './google.mjs';
import { responses } from './responses.mjs';

const dialects = [anthropic, chat, google, responses];

/** `server_tool`, however an agent and Patchbay have prefixed, joined and cleaned the two names. */
export const plainName = (name) => name.replace(/[-_]+/g, '_').replace(/^(mcp_)?(patchbay_)?/, '');

export class Model {
  /** Each has its `body`, `tools` with definitions, the names of `deferred` tools, and the `results` so far. */
  requests = [];
  /** Why the script was given up. */
  failure;
  #steps;
  #loadsDeferred;
  #loaded = new Set();
  #server = createServer((request, response) => this.#serve(request, response));

  /**
   * A step has the plain name of a `tool`, and perhaps the arguments `given` and something to await `before` the call. It may
   * also be a function that makes these from the previous result. With `loadsDeferred`, the model first asks the agent for the
   * definitions of all the tools that it has only named.
   */
  constructor(steps, { loadsDeferred }) {
    this.#steps = steps;
    this.#loadsDeferred = loadsDeferred;
  }

  /** Gives the origin. */
  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  async #serve(request, response) {
    const dialect = dialects.find(({ path }) => path.test(request.url));
    if (!dialect) return response.writeHead(404).end();
    const events = await json(request).then((body) => this.#answer(dialect, body)).catch((error) => {
      this.failure ??= error;
      return dialect.say('Given up.');
    });
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.end(events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join(''));
  }

  async #answer(dialect, body) {
    const request = { body, deferred: [], ...dialect.read(body) };
    this.requests.push(request);
    const unloaded = request.deferred.filter((name) => !this.#loaded.has(name)).slice(0, dialect.maxLoaded);
    if (this.#loadsDeferred && unloaded.length > 0) {
      for (const name of unloaded) this.#loaded.add(name);
      return dialect.load(`load_${this.requests.length}`, unloaded);
    }

    const next = this.#steps[request.results.length];
    if (!next) return dialect.say('Done.');
    const step = typeof next === 'function' ? next(request.results.at(-1)) : next;
    const tool = request.tools.find(({ name }) => plainName(name) === step.tool);
    if (!tool) throw new Error(`The model was not offered ${step.tool}, only ${request.tools.map(({ name }) => name).join(', ')}`);
    await step.before?.();
    return dialect.call(`call_${request.results.length}`, tool, step.given ?? {});
  }
}
