import { plainName } from './model.mjs';
import { stringsIn } from './strings.mjs';

/** Patchbay adds these to a server that has resources or prompts. */
const utilityTool = /_(list_resources|read_resource|list_prompts|get_prompt)$/;
const namesIn = ({ tools, deferred }) => [...tools.map(({ name }) => name), ...deferred];

/**
 * What a model was sent about the named servers, with plain names and without Patchbay's utility tools. `offered` leaves
 * nothing out: it has every tool of Patchbay's endpoint that any request named.
 */
export function transcriptOf(requests, serverNames) {
  const isWanted = (name) => serverNames.some((server) => name.startsWith(`${server}_`)) && !utilityTool.test(name);
  const [first, last] = [requests[0], requests.at(-1)];
  // Gemini CLI quotes the tool's name in some results, and Copilot CLI the server's name in errors.
  const serverPrefix = new RegExp(`\\b(${serverNames.join('|')})__|MCP server '(${serverNames.join('|')}|patchbay)': `, 'g');
  return {
    firstNames: namesIn(first).map(plainName).filter(isWanted).sort(),
    offered: [...new Set(requests.flatMap(namesIn))].filter((name) => /^(mcp_+)?patchbay[-_]/.test(name)).map(plainName).sort(),
    maxRequestBytes: Math.max(...requests.map(({ body }) => Buffer.byteLength(JSON.stringify(body)))),
    tools: Object.fromEntries(last.tools.map(({ name, definition }) => [plainName(name), definition]).filter(([name]) => isWanted(name))),
    results: JSON.parse(JSON.stringify(last.results).replace(serverPrefix, '')),
    text: stringsIn(last.body).join('\n'),
  };
}
