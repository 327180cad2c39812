// `patchbay-cli serve` for the tests that are written on Node, in a home that lasts for one test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export class Endpoint {
  #home = mkdtempSync(`${tmpdir()}/patchbay-endpoint.`);
  #process;

  /** Its one server, `show`, is the showcase in that revision's era. */
  constructor(revision) {
    const args = [fileURLToPath(new URL('showcase.mjs', import.meta.url)), revision];
    const show = { command: process.execPath, args, sampling: { enabled: true, max_rpm: 100 } };
    writeFileSync(`${this.#home}/config.yaml`, JSON.stringify({ mcp_servers: { show } }));
  }

  commandFor(...args) {
    return { command: process.env.PATCHBAY_CLI, args, env: { PATH: process.env.PATH, HOME: this.#home, HERMES_HOME: this.#home } };
  }

  /** Gives the address. */
  async serveHttp(...options) {
    const { command, args, env } = this.commandFor('serve', '--private', '--http', '0', ...options);
    this.#process = spawn(command, args, { env });
    const [line] = await once(createInterface({ input: this.#process.stderr }), 'line', { signal: AbortSignal.timeout(30_000) });
    return new URL(line.replace('Serving at ', ''));
  }

  async close() {
    if (this.#process?.kill()) await once(this.#process, 'exit');
    rmSync(this.#home, { recursive: true });
  }
}
