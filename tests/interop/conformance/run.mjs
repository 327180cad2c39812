// Runs one of the official conformance suite's sets: run.mjs client|server REVISION COUNT. Every scored scenario must
// have a check that succeeded, and none that failed or warned, since a client that does nothing has no checks at all.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { Endpoint } from '../endpoint.mjs';
import { continueOnNode } from '../newernode.mjs';

const [side, revision, count] = process.argv.slice(2);
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const suite = path('../../node_modules/@modelcontextprotocol/conformance');
const node = process.execPath;
continueOnNode(24);

const endpoint = side === 'server' && new Endpoint(revision);
const subject = endpoint ? ['--url', await endpoint.serveHttp('--only', 'show', '--no-token')] : ['--command', `"${node}" "${path('driver.mjs')}"`];

/** One at a time, because sse-retry measures a delay. */
function faultsOf(scenario, options) {
  const output = mkdtempSync(`${tmpdir()}/patchbay-checks.`);
  const run = spawnSync(node, [`${suite}/dist/index.js`, side, '--scenario', scenario, '--spec-version', revision, '-o', output, ...options, ...subject],
    { encoding: 'utf8' });
  const files = readdirSync(output, { recursive: true }).filter((file) => file.endsWith('checks.json'));
  const checks = files.flatMap((file) => JSON.parse(readFileSync(`${output}/${file}`)));
  rmSync(output, { recursive: true });

  const faults = checks.filter(({ status }) => status === 'FAILURE' || status === 'WARNING').map((check) => JSON.stringify(check));
  if (!checks.some(({ status }) => status === 'SUCCESS')) faults.push('No check succeeded.');
  if (run.status !== 0) faults.push(`${run.stdout}${run.stderr}`.slice(-3000));
  return faults;
}

function passes(scenario, ...options) {
  const faults = faultsOf(scenario, options);
  console.log([`${faults.length ? 'FAIL' : 'pass'} ${scenario}`, ...faults].join('\n  '));
  return faults.length === 0;
}

const scenarios = parse(readFileSync(`${suite}/requirements/${revision}.yaml`, 'utf8'))[side];
const passed = scenarios.filter((scenario) => passes(scenario));
// An extension, which belongs to no revision and which the sets do not score.
const passesExtensions = side !== 'client' || passes('auth/client-credentials-basic', '--force');
if (endpoint) await endpoint.close();
console.log(`${passed.length} of ${scenarios.length} ${side} scenarios of ${revision} pass.`);
process.exit(passesExtensions && passed.length === scenarios.length && passed.length === Number(count) ? 0 : 1);
