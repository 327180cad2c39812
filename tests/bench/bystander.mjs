// bystander.mjs TOOL COMMAND [ARGUMENT…]
// A client in a process of its own, so that another client's parsing cannot delay it. It warms up and prints `ready`,
// makes small calls until its input ends, and prints the milliseconds of the slowest.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { StdioClient } from '../support/node/clients.mjs';
import { deferralMilliseconds } from './cpu.mjs';

const [tool, command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const client = await new StdioClient(server).greet('bystander');
await client.listTools();

async function timeCall() {
  const started = performance.now();
  assert.equal((await client.call(tool, {})).result.content[0].text, '{}');
  return performance.now() - started;
}

for (let call = 0; call < 1000; call++) await timeCall();
await pause(deferralMilliseconds);
console.log('ready');

let slowest = 0;
process.stdin.resume();
while (!process.stdin.readableEnded) {
  slowest = Math.max(slowest, await timeCall());
  await pause(1); // Without it, this client and its server would take a core for themselves.
}
console.log(slowest);
server.stdin.end();
