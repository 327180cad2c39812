// Tool search: how well and how fast it ranks, what a reply costs, and how close the estimates of tokens are.
// SEARCH_SETS names a folder of labelled sets, in the format that docs/development/performance.md gives.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { cloudTools } from '../fixtures/cloudtools.mjs';
import { StdioClient } from '../support/node/clients.mjs';
import { median, program, seededRandom, sum, withHome } from '../support/node/processes.mjs';
import { tinyServer } from './patchbay.mjs';

const footerTokens = 10;

const realTokens = (text) => countTokens(text, { disallowedSpecial: new Set() });
const percentOf = (list, holds) => 100 * list.filter(holds).length / list.length;
const percentile = (numbers, share) => numbers.toSorted((one, other) => one - other)[Math.ceil(numbers.length * share) - 1];
const exposedName = ({ server, name }) => `${server}__${name}`;
const sentToModel = ({ name, description, inputSchema }) => ({ name, description, inputSchema });

function readSets(folder) {
  const names = readdirSync(folder).filter((name) => existsSync(`${folder}/${name}/queries.jsonl`)).sort();
  assert.ok(names.length > 0, `No folder in ${folder} has a queries.jsonl.`);
  return names.map((name) => ({
    name,
    tools: JSON.parse(readFileSync(`${folder}/${name}/tools.json`, 'utf8')),
    queries: readFileSync(`${folder}/${name}/queries.jsonl`, 'utf8').trim().split('\n').map((line) => JSON.parse(line)),
  }));
}

/** What searchbench.cpp makes of `tools`, `queries` and `texts`. */
function runSearchBench(input) {
  const folder = mkdtempSync(`${tmpdir()}/patchbay-search.`);
  try {
    writeFileSync(`${folder}/input.json`, JSON.stringify(input));
    return JSON.parse(execFileSync(program('patchbay-search-bench'), [`${folder}/input.json`], { maxBuffer: 2 ** 28 }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The five best tools for each query. */
const hitsFor = (tools, queries) => runSearchBench({ tools, queries }).answers.map(({ hits }) => hits.map((hit) => tools[hit]));

/** Adds, drops or replaces a letter, or swaps two. */
function withTypo(name, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const at = Math.floor(random() * (name.length - 1));
  const [here, next, letter] = [name[at], name[at + 1], pick('abcdefghijklmnopqrstuvwxyz')];
  const typed = name.slice(0, at) + pick([letter + here + next, next, letter + next, next + here]) + name.slice(at + 2);
  return typed.toLowerCase() === name.toLowerCase() ? withTypo(name, random) : typed;
}

function reportNames(report, { name: set, tools }) {
  const random = seededRandom(1);
  const byName = hitsFor(tools, tools.map(({ name }) => name.toUpperCase()));
  const byExposedName = hitsFor(tools, tools.map(exposedName));
  const byTypo = hitsFor(tools, tools.map(({ name }) => withTypo(name, random)));
  const isFirst = (tool, index) => byName[index][0]?.name.toUpperCase() === tool.name.toUpperCase() && byExposedName[index][0] === tool;
  report.floor(`search, ${set}: an exact name comes first`, '%', percentOf(tools, isFirst), 100);
  report.floor(`search, ${set}: recall@5 of a name with one typo`, '%', percentOf(tools, (tool, index) => byTypo[index].some(({ name }) => name === tool.name)), 95);
}

function reportRanking(report, { name: set, tools, queries }) {
  const { answers } = runSearchBench({ tools, queries: queries.map(({ query }) => query) });
  const recall = (depth) => percentOf(queries, ({ relevant }, index) => answers[index].hits.slice(0, depth)
    .some((hit) => relevant.some(([server, name]) => tools[hit].server === server && tools[hit].name === name)));
  report.figure(`search, ${set}: recall@1`, '%', recall(1));
  report.floor(`search, ${set}: recall@5`, '%', recall(5), 64);
  report.limit(`search, ${set}: median reply of five hits`, 'tokens', median(answers.map(({ reply }) => realTokens(reply))), 250 - footerTokens);
}

/** As the real endpoint lists them, for servers of these names. */
async function reportFourTools(report, { name: set, tools }) {
  const servers = Object.fromEntries(tools.map(({ server }) => [JSON.stringify(server), tinyServer]));
  const listed = await withHome(servers, async (home) => {
    const client = await new StdioClient(home.start(home.cliProgram, ['serve', '--private', '--search'])).greet();
    return client.listTools();
  });
  assert.equal(listed.length, 4);
  const work = `search, ${set}: the four tools, with the names of ${Object.keys(servers).length} servers`;
  report.limit(work, 'tokens', realTokens(JSON.stringify(listed.map(sentToModel))), 500);
}

function reportEstimates(report, { name: set, tools }) {
  const chinese = tools.map(({ description }) => description ?? '').filter((text) => /\p{Script=Han}/u.test(text));
  const indented = tools.map((tool) => JSON.stringify(sentToModel(tool), null, 2));
  const { toolTokens, textTokens } = runSearchBench({ tools, texts: [...indented, ...chinese] });
  const error = (estimates, texts) => 100 * Math.abs(sum(estimates) / sum(texts.map(realTokens)) - 1);
  const compact = tools.map((tool) => JSON.stringify(sentToModel(tool)));
  const work = `token estimate, ${set}: error`;

  report.limit(`${work} for all tools`, '%', error(toolTokens, compact), 5);
  report.limit(`${work} for them as indented JSON`, '%', error(textTokens.slice(0, tools.length), indented), 5);
  if (chinese.length > 0) report.limit(`${work} for descriptions in Chinese`, '%', error(textTokens.slice(tools.length), chinese), 5);

  const errors = [...new Set(tools.map(({ server }) => server))].map((server) => {
    const isOfServer = (_, index) => tools[index].server === server;
    return error(toolTokens.filter(isOfServer), compact.filter(isOfServer));
  });
  if (errors.length === 1) return;
  for (const [which, share] of [['median', 0.5], ['90th percentile', 0.9], ['worst', 1]]) report.figure(`${work} per server, ${which}`, '%', percentile(errors, share));
}

/** `toolsOf` gives that many tools. Besides `questions`, the queries are 200 tools' descriptions and mistyped names. */
async function reportSpeed(report, set, toolsOf, questions) {
  for (const [count, most] of [[3300, 2], [33_000, 5]]) {
    const tools = toolsOf(count);
    const random = seededRandom(2);
    const sample = Array.from({ length: 200 }, () => tools[Math.floor(random() * count)]);
    const queries = [...questions, ...sample.flatMap((tool) => [(tool.description ?? '').slice(0, 100), withTypo(exposedName(tool), random)])];
    const measure = () => {
      const { answers, indexMs, indexMegabytes, toolTokensMs } = runSearchBench({ tools, queries });
      return { p99: percentile(answers.map(({ ms }) => ms), 0.99), indexMs, indexMegabytes, toolTokensMs };
    };
    const figures = (await report.medians({ measure })).measure;
    const work = `search, ${count.toLocaleString('en')} tools of ${set}:`;
    report.limit(`${work} a query, p99`, 'ms', figures.p99, most);
    if (count > 3300) continue;
    report.limit(`${work} indexing`, 'ms', figures.indexMs, 200);
    report.limit(`${work} the index`, 'MB', figures.indexMegabytes, 8);
    report.figure(`${work} estimating their tokens`, 'ms', figures.toolTokensMs);
  }
}

/** Each round of copies has servers of its own. */
const repeated = (tools, count) => Array.from({ length: count }, (_, index) => {
  const tool = tools[index % tools.length];
  return { ...tool, server: `${tool.server}${Math.floor(index / tools.length)}` };
});

export async function search(report) {
  const sets = process.env.SEARCH_SETS ? readSets(process.env.SEARCH_SETS) : [];
  if (sets.length === 0) console.error('SEARCH_SETS names no folder of labelled sets, so recall, replies and real tools are not measured.');
  for (const set of sets) {
    reportRanking(report, set);
    reportNames(report, set);
    reportEstimates(report, set);
    await reportFourTools(report, set);
  }

  const questions = sets.flatMap(({ queries }) => queries.map(({ query }) => query));
  const fixtureTools = (count) => cloudTools(count).map((tool) => ({ server: 'cloud', ...tool }));
  reportNames(report, { name: 'the fixture', tools: fixtureTools(3300) });
  await reportSpeed(report, 'the fixture', fixtureTools, questions);
  // Tools without schemas are too small to say anything about speed.
  for (const { name, tools } of sets.filter((set) => set.tools.some(({ inputSchema }) => inputSchema?.properties))) {
    await reportSpeed(report, name, (count) => repeated(tools, count), questions);
  }
}
