import { plainName } from './model.mjs';
import { stringsIn } from './strings.mjs';

/** Patchbay adds these to a server that has resources or prompts. */
const utilityTool = /_(list_resources|read_resource|list_prompts|get_prompt)$/;

/** What a model was sent about the named servers, with plain names and without Patchbay's utility tools. */
export function transcriptOf(requests, serverNames) {
  const isWanted = (name) => serverNames.some((server) => name.startsWith(`${server}_`)) && !utilityTool.test(name);
  const [first, last] = [requests[0], requests.at(-1)];
  // Gemini CLI quotes the tool's name in some results.
  const serverPrefix = new RegExp(`\\b(${serverNames.join('|')})__`, 'g');
  return {
    firstNames: [...first.tools.map(({ name }) => name), ...first.deferred].map(plainName).filter(isWanted).sort(),
    tools: Object.fromEntries(last.tools.map(({ name, definition }) => [plainName(name), definition]).filter(([name]) => isWanted(name))),
    results: JSON.parse(JSON.stringify(last.results).replace(serverPrefix, '')),
    text: stringsIn(last.body).join('\n'),
  };
}
