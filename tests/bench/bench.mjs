// Measures Patchbay, its peers and the bare server side by side, and prints each figure beside its target.
// Arguments name the groups to run. RUNS sets how many runs a median is taken of.
import { cpus, totalmem } from 'node:os';
import { median } from '../support/node/processes.mjs';
import { calls, listing } from './endpoint.mjs';
import { load } from './load.mjs';
import { growth, idle } from './scale.mjs';
import { launch, responsiveness } from './window.mjs';

const runs = Number(process.env.RUNS ?? 5);
const rounded = (number) => Number(number.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });

const report = {
  /** Takes turns between the contenders, so that a busy moment hits all alike. Each gives an object of figures. */
  async medians(contenders, times = runs) {
    const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
    for (let run = 0; run < times; run++) {
      for (const [name, measure] of Object.entries(contenders)) samples[name].push(await measure());
    }
    const middle = (list) => Object.fromEntries(Object.keys(list[0]).map((key) => [key, median(list.map((sample) => sample[key]))]));
    return Object.fromEntries(Object.entries(samples).map(([name, list]) => [name, middle(list)]));
  },

  ratio(work, unit, ours, [other, theirs], most) {
    console.log(`| ${work} | ${rounded(ours)} ${unit} | ${other}: ${rounded(theirs)} ${unit} | ${rounded(ours / theirs)} × | ${most} × | ${ours / theirs <= most ? 'yes' : '**no**'} |`);
  },

  reference(work, unit, figure) {
    console.log(`| ${work} | | ${rounded(figure)} ${unit} | | | |`);
  },

  limit(work, unit, ours, most) {
    console.log(`| ${work} | ${rounded(ours)} ${unit} | | | ${most} ${unit} | ${ours <= most ? 'yes' : '**no**'} |`);
  },
};

const groups = { launch, responsiveness, listing, calls, growth, load, idle };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
if (!chosen.every((name) => name in groups)) throw new Error(`The groups are: ${Object.keys(groups).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}; medians of ${runs} runs\n`);
console.log('| Work | Patchbay | Beside | Ratio | At most | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const name of chosen) await groups[name](report);
process.exit(0);
