// The client that the conformance suite runs: the shipped patchbay-cli, in a home of its own, used as a script would.
// It signs in whenever the CLI asks for that, and calls every tool.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

const signInNeeded = 3;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
const flow = process.env.MCP_CONFORMANCE_SCENARIO?.includes('client-credentials') ? 'client_credentials' : undefined;
const home = mkdtempSync(`${tmpdir()}/patchbay-conformance.`);
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

writeFileSync(`${home}/config.yaml`, JSON.stringify({
  mcp_servers: {
    subject: {
      url: process.argv.at(-1),
      protocol: process.env.MCP_CONFORMANCE_PROTOCOL_VERSION === '2026-07-28' ? 'stateless' : 'auto',
      oauth: { flow, client_id: context.client_id, client_secret: context.client_secret, client_metadata_url: 'https://conformance-test.local/client-metadata.json' },
    },
  },
}));

function cli(...words) {
  const browser = `"${process.execPath}" "${fileURLToPath(new URL('../../fixtures/browser.mjs', import.meta.url))}"`;
  return spawnSync(process.env.PATCHBAY_CLI, ['--home', home, '--json', ...words],
    { env: { HOME: home, PATH: process.env.PATH, BROWSER: browser }, stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' });
}

/** It is up to Patchbay to stop asking for sign-ins: the bound here is beyond what the suite allows. */
function run(...words) {
  let result = cli(...words);
  for (let signIns = 0; result.status === signInNeeded && signIns < 6 && cli('login', 'subject').status === 0; ++signIns) result = cli(...words);
  if (result.status !== 0) process.exit(1);
  return JSON.parse(result.stdout);
}

const argumentsOf = { add_numbers: { a: 2, b: 3 }, read_resource: { uri: 'file:///path/to/file%20name.txt' }, get_prompt: { name: 'test_prompt' } };
const { tools } = run('tools', 'subject');
if (process.env.MCP_CONFORMANCE_SCENARIO === 'json-schema-ref-no-deref') process.exit(0); // Its server takes no calls.
for (const call of context.toolCalls ?? tools.map(({ name }) => ({ name, arguments: argumentsOf[name] ?? {} }))) {
  run('call', 'subject', call.name, JSON.stringify(call.arguments), '--answer', '{}');
}
