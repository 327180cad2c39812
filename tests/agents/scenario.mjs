// Declares the scenarios that the command line asks for.
import { test } from 'node:test';

import { Stage } from './stage.mjs';

const filters = process.argv.slice(2);
export let scenarioCount = 0;

export function scenario(name, body) {
  if (!filters.every((filter) => name.includes(filter))) return;
  scenarioCount++;
  test(name, body);
}

export async function onStage(route, play) {
  const stage = new Stage(route);
  try {
    return await play(stage);
  } finally {
    await stage.close();
  }
}

/**
 * Plays directly, once, and through Patchbay on each route. `expect` gets what the direct play gave, and makes sure that it
 * is worth comparing with. `compare` gets what the other gave, then that, the test's context and the route.
 */
export function comparison(name, { play, expect, compare, routes = ['stdio', 'http'] }) {
  let played;
  const direct = () => (played ??= onStage('direct', play));
  scenario(`${name}, direct`, async () => expect(await direct()));
  for (const route of routes) {
    scenario(`${name}, ${route}`, async (context) => {
      const expected = await direct();
      expect(expected);
      await compare(await onStage(route, play), expected, context, route);
    });
  }
}
