// Compares what this build does with what the release did. With PATCHBAY_RECORD set, it writes the recording instead.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

import { fixture, program } from '../support/node/processes.mjs';

export const isRecording = 'PATCHBAY_RECORD' in process.env;
export const releasedFile = (name) => fileURLToPath(new URL(`release-1/${name}`, import.meta.url));

/** Sentences may be reworded, and these others differ from run to run, so only their type is promised. */
const typeOnly = new Set(['error', 'message', 'cause', 'problem', 'fix', 'detail', 'summary', 'undoable', 'warning', 'flaw', 'text', 'failure',
  'system', 'diagnostics', 'token', 'link', 'version', 'process', 'program', 'ms', 'elapsed', 'latency', 'duration', 'patience', 'time', 'since',
  'expires', 'expiry', 'toolsSeen', 'retryAt', 'retryTime', 'revision', 'historyRevision', 'sequence', 'id', 'query']);
/** A later release may have more to say in these lists, or other things. The shape of an item is promised. */
const openLists = new Set(['problems', 'findings', 'notes', 'lines', 'entries', 'degraded']);

function shapeOf(value) {
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (value && typeof value === 'object') return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shapeOf(part)]));
  return value === null ? null : `<${typeof value}>`;
}

const isSentence = (value) => typeof value === 'string' || (Array.isArray(value) && typeof value[0] === 'string');

/** The value without what is not promised, and without this machine's paths and ports. */
function promised(value, home, key) {
  if (openLists.has(key) && Array.isArray(value)) return value.slice(0, 1).map((item) => (isSentence(item) ? '<text>' : promised(shapeOf(item), home)));
  if (typeOnly.has(key) && isSentence(value)) return '<text>';
  if (typeOnly.has(key) && typeof value === 'number') return '<number>';
  if (Array.isArray(value)) return value.map((item) => promised(item, home));
  if (value && typeof value === 'object') return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, promised(part, home, name)]));
  return typeof value === 'string' ? value.replaceAll(home.folder, '<home>').replace(/(127\.0\.0\.1):\d+/g, '$1:<port>') : value;
}

/** A later release may add fields, and items to an open list that was empty. */
function withoutAdditions(value, released, key) {
  if (Array.isArray(value) && Array.isArray(released)) {
    return openLists.has(key) && released.length === 0 ? [] : value.map((item, index) => withoutAdditions(item, released[index]));
  }
  if (!value || !released || typeof value !== 'object' || typeof released !== 'object') return value;
  return Object.fromEntries(Object.keys(released).filter((name) => name in value).map((name) => [name, withoutAdditions(value[name], released[name], name)]));
}

export class Recording {
  #steps = [];

  constructor(name, home) {
    this.file = releasedFile(name);
    this.home = home;
  }

  add(step) {
    this.#steps.push(promised(JSON.parse(JSON.stringify(step)), this.home));
  }

  /** Runs a verb with --json, and notes its exit code and document. */
  async cli(...args) {
    const { code, out } = await this.home.run(program('patchbay-cli'), ['--json', ...args]);
    this.add({ args, code, json: out ? JSON.parse(out) : null });
  }

  /** Sends a command, and notes it with its progress and response. `meanwhile` gets the command while it is open. */
  async command(control, method, params = {}, meanwhile = () => {}) {
    const command = control.start(method, params);
    await meanwhile(command);
    const { result, error } = await command.response;
    this.add({ method, params, progress: command.progress(), result, refusal: error });
    return result;
  }

  check() {
    if (isRecording) writeFileSync(this.file, this.#steps.map((step) => `${JSON.stringify(step)}\n`).join(''));
    const released = readFileSync(this.file, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
    released.forEach((step, index) => assert.deepEqual(withoutAdditions(this.#steps[index], step), step,
      `Step ${index + 1} differs.\nReleased: ${JSON.stringify(step)}\nNow:      ${JSON.stringify(this.#steps[index])}`));
    assert.equal(this.#steps.length, released.length);
  }
}

/** Puts programs on the home's PATH, so that no entry and no stored file names a folder of this machine. */
export function installPrograms(home) {
  const scripts = { 'notes-server': 'stdio.mjs', browser: 'browser.mjs' };
  for (const [name, script] of Object.entries(scripts)) {
    const path = `${home.folder}/bin/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\nexec '${process.execPath}' '${fixture(script)}' "$@"\n`, { mode: 0o755 });
  }
  Object.assign(home.env, { PATH: `${home.folder}/bin:${home.env.PATH}`, BROWSER: 'browser' });
}
