// The fixture server, with results that JSON.stringify could not write. Besides the options of fixtures/mcp.mjs:
//
//   --slow-others=MS   before it lists resources or prompts
import { createInterface } from 'node:readline';

import { handle } from '../../fixtures/mcp.mjs';
import { options, pause } from '../../fixtures/options.mjs';

const numbers = '{"id":20000000000000000001,"count":9007199254740993,"ratio":0.1234567890123456789012,"whole":1.0}';
const results = {
  cut_emoji: String.raw`{"content":[{"type":"text","text":"cut \ud83d"}]}`,
  large_numbers: `{"content":[],"structuredContent":${numbers}}`,
  variable: JSON.stringify({ content: [{ type: 'text', text: `The key is ${process.env.NOTES_KEY}` }] }),
};
const tools = Object.keys(results).map((name) => ({ name, description: 'Gives a fixed result.', inputSchema: { type: 'object' } }));

const send = (message) => console.log(JSON.stringify(message));

createInterface({ input: process.stdin }).on('close', () => process.exit(0)).on('line', async (line) => {
  const message = JSON.parse(line);
  const { id, method, params } = message;
  if (/^(resources|prompts)\/list$/.test(method)) await pause(Number(options['slow-others'] ?? 0));
  if (method === 'tools/list') send({ jsonrpc: '2.0', id, result: { tools } });
  else if (method === 'tools/call') console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${results[params.name]}}`);
  else await handle(message, send);
});
