// A user with secrets to keep, who runs `patchbay-cli sandbox-exec`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';

import { fixture, Home } from '../support/node/processes.mjs';

class SandboxHome extends Home {
  #servers = [];

  constructor() {
    super();
    this.env.PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
    for (const file of ['.ssh/id', '.hermes/.env', '.hermes/mcp-tokens/a.json', '.hermes/profiles/work/.env']) this.write(file, 'KEY=secret');
    this.write('notes/a.txt', 'note');
    mkdirSync(this.path('out'));
  }

  path(relative) {
    return `${this.folder}/${relative}`;
  }

  write(relative, content, mode = 0o600) {
    mkdirSync(dirname(this.path(relative)), { recursive: true });
    writeFileSync(this.path(relative), content, { mode });
    return this.path(relative);
  }

  startConfined(options, command, settings) {
    return this.start(this.cliProgram, ['sandbox-exec', ...options, '--', ...command], settings);
  }

  runConfined(options, command, settings) {
    return this.run(this.cliProgram, ['sandbox-exec', ...options, '--', ...command], settings);
  }

  /** Makes each `[kind, target, expected]` attempt of prober.mjs in one sandbox, and gives the wrapper's stderr. */
  async expect(options, attempts, { node = process.execPath, ...settings } = {}) {
    const words = attempts.flatMap(([kind, target]) => [kind, String(target)]);
    const { code, out, err } = await this.runConfined(options, [node, fixture('prober.mjs'), ...words], settings);
    assert.equal(code, 0, err);
    assert.deepEqual(JSON.parse(out).map((outcome, i) => [...attempts[i].slice(0, 2), outcome]), attempts, err || undefined);
    return err;
  }

  /** The same attempts succeed without a sandbox, so it is the sandbox that makes them fail. */
  async expectUnconfined(attempts) {
    const { out } = await this.run(process.execPath, [fixture('prober.mjs'), ...attempts.flatMap(([kind, target]) => [kind, String(target)])]);
    assert.deepEqual(JSON.parse(out).filter((outcome) => outcome.startsWith('failed')), []);
  }

  /** Gives the port. The server is closed with this home. */
  async listen(server, ...place) {
    this.#servers.push(server);
    await once(server.listen(...place), 'listening');
    return server.address().port;
  }

  async close() {
    await super.close();
    for (const server of this.#servers) {
      server.close();
      server.closeAllConnections?.();
    }
  }
}

export function sandboxTest(name, work) {
  test(name, { timeout: 240_000 }, async (context) => {
    const home = new SandboxHome();
    context.after(() => home.close());
    await work(home);
  });
}
