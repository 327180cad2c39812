// The user of the Windows that wine.sh has made, seen from Linux.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';

const { USER, WINEPREFIX } = process.env;
const running = new Set();

/** A path in the user's folder: as Linux reaches it, and as Windows names it. */
export const path = (relative) => `${WINEPREFIX}/drive_c/users/${USER}/${relative}`;
export const windowsPath = (relative) => `C:\\users\\${USER}\\${relative.replaceAll('/', '\\')}`;
/** A file of Linux's, as Windows names it. */
export const onDriveZ = (file) => `Z:${file.replaceAll('/', '\\')}`;
export const installed = 'AppData/Local/Programs/Patchbay';
export const configFile = 'AppData/Local/hermes/config.yaml';

export const read = (relative) => readFileSync(path(relative), 'utf8');

export function write(relative, content) {
  mkdirSync(dirname(path(relative)), { recursive: true });
  writeFileSync(path(relative), content);
}

/** A Linux program. `output` grows while it runs, and `ended` gives its exit code. */
export function start(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  running.add(child);
  child.output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => { child.output += text; });
  // Not `close`: what Wine starts on the way keeps the pipes.
  child.ended = once(child, 'exit').then(async ([code]) => {
    running.delete(child);
    await pause(100);
    for (const stream of child.stdio) stream.destroy();
    return code;
  });
  return child;
}

export const stopAll = () => running.forEach((child) => child.kill('SIGKILL'));
export const startCli = (args, env) => start('wine', [windowsPath(`${installed}/patchbay-cli.exe`), ...args], env);

/** Gives its output, and fails unless it ends with this code. */
export async function finish(child, code = 0) {
  child.stdin.end();
  assert.equal(await child.ended, code, child.output);
  return child.output;
}

export const wine = (...args) => finish(start('wine', args));
export const cli = (...args) => finish(startCli(args));
export const setRegistry = (key, name, type, value) => wine('reg', 'add', key, ...(name ? ['/v', name] : ['/ve']), '/t', type, '/d', value, '/f');

export async function until(condition, what) {
  for (const deadline = Date.now() + 60_000; !await condition(); await pause(200)) assert.ok(Date.now() < deadline, `Waited in vain for ${what}`);
}

/** Starts a Node program on Linux that prints its port, and gives that. */
export async function listen(args, env) {
  const child = start(process.execPath, ['--import', `${import.meta.dirname}/../fixtures/loopback.mjs`, ...args], env);
  await until(() => /PORT \d+\n/.test(child.output), args[0]);
  return child.output.match(/PORT (\d+)/)[1];
}

/** An MCP session with `patchbay-cli serve`. Gives the process, with `ask`. */
export async function serve(program, args) {
  const child = start('wine', [program, ...args]);
  const answers = new Map();
  createInterface({ input: child.stdout }).on('line', (line) => answers.set(JSON.parse(line).id, JSON.parse(line)));
  let lastId = 0;
  child.ask = async (method, params) => {
    const id = ++lastId;
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    await until(() => answers.has(id), method);
    return answers.get(id).result;
  };
  await child.ask('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } });
  return child;
}
