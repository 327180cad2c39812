// Measures Patchbay, its peers and the bare server side by side, and prints each figure beside its target.
// Arguments name the groups to run. RUNS sets how many runs a median is taken of, and CALLS how many calls a run times.
// PATCHBAY_RELEASE_BIN is the folder of the release's patchbay-cli, and MCPPROXY the path of mcpproxy-go. What is
// compared with one that is not given is printed as not measured. SEARCH_SETS is a folder of labelled queries.
import { cpus, totalmem } from 'node:os';
import { median } from '../support/node/processes.mjs';
import { calls, crowd, rival } from './calls.mjs';
import { large } from './large.mjs';
import { listing } from './listing.mjs';
import { load } from './load.mjs';
import { sandbox } from './sandbox.mjs';
import { edit, growth, idle, servers } from './scale.mjs';
import { search } from './search.mjs';
import { launch, responsiveness } from './window.mjs';

const runs = Number(process.env.RUNS ?? 5);
const rounded = (number) => Number(number.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });
const shown = (figure, unit) => (figure === undefined ? 'not measured' : `${rounded(figure)} ${unit}`);
const verdict = (figure, most) => (figure <= most ? 'yes' : '**no**');
const printRow = (...cells) => console.log(`|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|`);

const report = {
  /** Takes turns between the contenders, so that a busy moment hits all alike. Each gives an object of figures, or is absent. */
  async medians(contenders, times = runs) {
    const present = Object.entries(contenders).filter(([, measure]) => measure);
    const samples = Object.fromEntries(present.map(([name]) => [name, []]));
    for (let run = 0; run < times; run++) {
      for (const [name, measure] of present) samples[name].push(await measure());
    }
    const middle = (list) => Object.fromEntries(Object.keys(list[0]).map((key) => [key, median(list.map((sample) => sample[key]))]));
    return Object.fromEntries(Object.entries(samples).map(([name, list]) => [name, middle(list)]));
  },

  /** Without `most`, the row has no target. */
  ratio(work, unit, ours, [other, theirs], most) {
    const measured = theirs !== undefined;
    const ratio = measured ? ours / theirs : undefined;
    const target = most ? [shown(most, '×'), measured ? verdict(ratio, most) : ''] : ['', ''];
    printRow(work, shown(ours, unit), `${other}: ${shown(theirs, unit)}`, measured ? shown(ratio, '×') : '', ...target);
  },

  reference(work, unit, figure) {
    printRow(work, '', shown(figure, unit), '', '', '');
  },

  limit(work, unit, ours, most) {
    printRow(work, shown(ours, unit), '', '', shown(most, unit), verdict(ours, most));
  },

  floor(work, unit, ours, least) {
    printRow(work, shown(ours, unit), '', '', `at least ${shown(least, unit)}`, verdict(least, ours));
  },

  figure(work, unit, ours) {
    printRow(work, shown(ours, unit), '', '', '', '');
  },
};

const groups = { launch, responsiveness, listing, calls, crowd, rival, large, servers, edit, growth, load, idle, search, sandbox };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
if (!chosen.every((name) => name in groups)) throw new Error(`The groups are: ${Object.keys(groups).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}; medians of ${runs} runs\n`);
console.log('| Work | Patchbay | Beside | Ratio | At most | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const name of chosen) await groups[name](report);
process.exit(0);
