// Each verb's JSON and exit codes, against those of the release.
import { writeFileSync } from 'node:fs';

import { HttpClient, portOf, StdioClient } from '../support/node/clients.mjs';
import { program, until, withHome } from '../support/node/processes.mjs';
import { installPrograms, Recording } from './recording.mjs';

const tools = (description) => `--tools-json=${JSON.stringify([{ name: 'echo', description, inputSchema: { type: 'object' } }])}`;

await withHome({}, async (home) => {
  installPrograms(home);
  const hosted = await home.startServer('guarded.mjs');
  const servers = (description) => ({
    notes: { command: 'notes-server', args: ['--capabilities=tools,resources,prompts'], tools: { exclude: ['delete_*'] } },
    hosted: { url: `${hosted}/mcp`, auth: 'oauth' },
    wary: { command: 'notes-server', args: [tools(description)], trust: 'untrusted' },
    missing: { command: 'no-such-program' },
    wrong: { command: 'notes-server', timeout: 'soon' },
    off: { command: 'notes-server', enabled: false },
  });
  home.writeServers(servers('Before.'));
  writeFileSync(`${home.folder}/snippet.json`, '{"mcpServers": {"pasted": {"command": "notes-server", "env": {"API_KEY": "abcd1234efgh"}}}}');

  const recording = new Recording('verbs.jsonl', home);
  const each = async (...lines) => {
    for (const line of lines) await recording.cli(...line.split(' '));
  };
  await each('list', 'list --names', 'status', 'status notes', 'status nobody', 'tools notes', 'tools notes --all', 'tools hosted', 'tools missing',
    'probe notes', 'probe missing', 'probe hosted', 'logs notes', 'doctor', 'doctor --diagnostics', 'call notes echo {"a":1}', 'call notes echo {"fail":true}',
    'call notes delete_note', 'call notes nothing', 'call notes echo [', 'call hosted echo', 'reload', 'token', 'review wary');
  home.writeServers(servers('After.'));
  await each('review wary', 'review wary echo --accept', 'review wary nothing',
    'login hosted --flow browser', 'status hosted', 'reauth hosted --register-afresh', 'reauth --all', 'reauth', 'login notes', 'logout hosted', 'logout hosted',
    'relay nowhere.invalid not-a-link',
    'disable notes', 'disable notes', 'enable notes', 'enable nobody', 'filter notes', 'filter notes --hide say', 'filter notes --expose say',
    'filter notes --expose delete_note', 'filter notes --include echo', 'filter notes --exclude wait', 'filter notes --resources off --prompts off', 'filter notes',
    'filter notes --drop echo', 'filter notes',
    'add web --url https://mcp.example.com/mcp --sse --header X-Team:blue', 'add local --env A=b --cwd / -- notes-server --noisy', 'add web --url https://mcp.example.com',
    'import snippet.json --dry-run', 'import snippet.json --move-secrets', 'import nothing.json', 'list', 'remove web', 'remove web',
    '--profile nobody list', '--home elsewhere list', 'nonsense', 'list --all');

  const daemon = await home.startDaemon();
  for (const options of [['--only', 'wary'], ['--toolset', 'mcp-wary'], ['--private', '--toolset', 'mcp-wary']]) {
    const serving = home.start(program('patchbay-cli'), ['serve', ...options]);
    const names = (await (await new StdioClient(serving).greet()).listTools()).map(({ name }) => name);
    serving.stdin.end();
    recording.add({ args: ['serve', ...options], names, code: (await serving.ended)[0] });
  }
  const serving = home.start(program('patchbay-cli'), ['serve', '--http', '0', '--no-token', '--toolset', 'mcp-wary']);
  const client = await new HttpClient(await until(() => portOf(serving))).greet();
  recording.add({ args: ['serve', '--http'], names: (await client.listTools()).map(({ name }) => name) });
  await each('reload', 'daemon', 'serve --only nobody');
  serving.kill();
  recording.add({ args: ['serve', '--http'], code: (await serving.ended)[0] });
  daemon.kill();
  recording.add({ args: ['daemon'], code: (await daemon.ended)[0] });
  await each('daemon --until-idle');
  recording.check();
});
