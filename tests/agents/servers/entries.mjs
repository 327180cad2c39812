// Entries for the servers, in the form that Patchbay and most agents share.
import { fileURLToPath } from 'node:url';

import { requirePythonProgram } from '../../support/node/python.mjs';
import { installed } from '../agents/installed.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const node = (...args) => ({ command: process.execPath, args });

export const filesystem = (...folders) => node(installed('.bin/mcp-server-filesystem'), ...folders);
/** An MCP App. Its `poll-system-stats` is for its page alone. */
export const systemMonitor = () => node(installed('.bin/mcp-system-monitor-server'), '--stdio');
export const notes = () => ({ command: requirePythonProgram('python-servers'), args: ['-B', here('notes.py')] });
export const awkward = (...options) => node(here('awkward.mjs'), ...options);
/** Reads, and never answers. */
export const stuck = () => node('--eval', 'process.stdin.resume()');

export const recorded = ({ command, args, ...rest }, journal) => ({ ...rest, ...node(here('tee.mjs'), journal, command, ...args) });
