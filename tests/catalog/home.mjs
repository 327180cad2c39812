// Runs patchbay-cli for a user whose home is a throwaway folder.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// For the inputs that a server parses when it starts.
const dummies = { DSN: 'sqlite:///:memory:' };

const program = join(process.env.PATCHBAY_BIN, 'patchbay-cli');
const optionsFor = (home) => ({ cwd: home, env: { HOME: home, PATH: process.env.PATH, TMPDIR: tmpdir() }, encoding: 'utf8', stdio: 'pipe', timeout: 300_000 });

export const patchbay = (home, ...args) => JSON.parse(execFileSync(program, [...args, '--json'], optionsFor(home)));

/** Gives all that it prints, whether it succeeds or not. */
export const cli = (home, ...args) => new Promise((resolve) => execFile(program, args, optionsFor(home), (_, out, err) => resolve(out + err)));

export function install(home, { id, entry, inputs = [] }, ...options) {
  const folder = join(home, 'a project');
  execFileSync('git', ['init', '--quiet', folder]);
  const valueOf = ({ name, kind }) => (kind === 'folder' ? folder : (dummies[name] ?? 'dummy-value'));
  const { target } = patchbay(home, 'install', id, ...options, ...inputs.flatMap((input) => ['--set', `${input.name}=${valueOf(input)}`]));

  // The program has its own copy of the catalog, which may be older than the file.
  assert.equal(target, [entry.command, ...entry.args].join(' ').replace('{folder}', `'${folder}'`));
}
