// Programs and throwaway homes for the tests in JavaScript, and what /proc says of a process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
export const fixtureEntry = (...options) => ({ command: process.execPath, args: [fixture('stdio.mjs'), ...options] });
export const program = (name) => `${process.env.PATCHBAY_BIN}/${name}`;

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));
process.on('SIGINT', () => process.exit(130));

/** A user's home folder with a Hermes config in it. */
export class Home {
  folder = mkdtempSync(`${tmpdir()}/patchbay-home.`);
  config = `${this.folder}/.hermes/config.yaml`;
  env = { HOME: this.folder, XDG_RUNTIME_DIR: this.folder, PATH: process.env.PATH, SHELL: '/bin/sh', LC_ALL: 'C.UTF-8' };
  #children = [];

  constructor(servers = {}, cliProgram = program('patchbay-cli')) {
    this.cliProgram = cliProgram;
    mkdirSync(`${this.folder}/.hermes`);
    this.writeServers(servers);
  }

  /** By rename, as Hermes writes. */
  writeServers(servers) {
    const entry = ([name, keys]) => `  ${name}:\n${Object.entries(keys).map(([key, value]) => `    ${key}: ${JSON.stringify(value)}\n`).join('')}`;
    writeFileSync(`${this.config}.new`, `mcp_servers:\n${Object.entries(servers).map(entry).join('')}`);
    renameSync(`${this.config}.new`, this.config);
  }

  start(command, args = [], options = {}) {
    const child = spawn(command, args, { cwd: this.folder, stdio: ['pipe', 'pipe', 'pipe'], ...options, env: { ...this.env, ...options.env } });
    child.complaints = '';
    child.stderr?.on('data', (text) => (child.complaints = (child.complaints + text).slice(-20_000)));
    child.stdin?.on('error', () => {});
    child.ended = once(child, 'close').finally(() => running.delete(child));
    running.add(child);
    this.#children.push(child);
    return child;
  }

  /** Runs a program to its end. Its peak memory is the last that /proc showed, at most 2 ms before that. */
  async run(command, args, options) {
    const started = performance.now();
    const child = this.start(command, args, options);
    const chunks = [];
    let peak = 0;
    const watch = setInterval(() => (peak = Math.max(peak, peakMegabytes(child.pid))), 2);
    child.stdout.on('data', (chunk) => chunks.push(chunk));
    const [code] = await child.ended.finally(() => clearInterval(watch));
    return { code, ms: performance.now() - started, megabytes: peak, out: Buffer.concat(chunks).toString(), err: child.complaints };
  }

  cli(...args) {
    return this.run(this.cliProgram, args);
  }

  /** Starts an HTTP fixture, and gives its origin. */
  async startServer(script, ...options) {
    const server = this.start(process.execPath, ['--import', fixture('loopback.mjs'), fixture(script), ...options]);
    const [announcement] = await once(server.stdout, 'data');
    return `http://127.0.0.1:${/PORT (\d+)/.exec(announcement)[1]}`;
  }

  async startDaemon() {
    const daemon = this.start(this.cliProgram, ['daemon']);
    daemon.stdout.resume();
    await until(() => readdirSync(`${this.folder}/.hermes`).includes('patchbay') && readdirSync(`${this.folder}/.hermes/patchbay`).includes('engine.json'));
    return daemon;
  }

  /** Ends what was started here, the latest first, and removes the folder. */
  async close() {
    for (const child of this.#children.reverse().filter((each) => running.has(each))) {
      child.kill();
      for (const stream of child.stdio) stream?.destroy();
      await child.ended;
    }
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}

export async function withHome(servers, work, cliProgram) {
  const home = new Home(servers, cliProgram);
  try {
    return await work(home);
  } finally {
    await home.close();
  }
}

/** Gives the condition's first true value. */
export async function until(condition, interval = 5) {
  for (const deadline = Date.now() + 180_000; Date.now() < deadline; await pause(interval)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${condition}`);
}

/** Empty once the process has gone. */
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const megabytesIn = (pid, file, key) => Number(new RegExp(`^${key}:\\s+(\\d+)`, 'm').exec(procFile(pid, file))?.[1] ?? 0) / 1024;
const statOf = (pid) => procFile(pid, 'stat').replace(/^.*\) /s, '').split(' ');

export const peakMegabytes = (pid) => megabytesIn(pid, 'status', 'VmHWM');
export const residentMegabytes = (pid) => megabytesIn(pid, 'status', 'VmRSS');
export const proportionalMegabytes = (pid) => megabytesIn(pid, 'smaps_rollup', 'Pss');
export const descriptorCount = (pid) => readdirSync(`/proc/${pid}/fd`).length;
export const commandLineOf = (pid) => procFile(pid, 'cmdline').replaceAll('\0', ' ');
/** User and system time, in steps of 10 ms. */
export const cpuMilliseconds = (pid) => 10 * (Number(statOf(pid)[11]) + Number(statOf(pid)[12]));

/** The process and all below it, zombies included. */
export function familyOf(pid) {
  const parents = readdirSync('/proc').filter((name) => /^\d+$/.test(name)).map((name) => [Number(name), Number(statOf(name)[1])]);
  const family = new Set([pid]);
  for (const member of family) parents.filter(([, parent]) => parent === member).forEach(([child]) => family.add(child));
  return [...family];
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** Numbers from 0 to 1, the same for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
