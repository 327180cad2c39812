// Runs clang-tidy on every unit of the debug build, from the top of the checkout. A unit is passed over if it was
// clean with the same sources, project headers, flags and checks.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { relative } from 'node:path';
import { promisify } from 'node:util';

const tidy = (...options) => promisify(execFile)('clang-tidy-19', options, { maxBuffer: Infinity });
const read = (path) => readFileSync(path, 'utf8');
const cache = `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/patchbay/tidy`;

const isOurs = (path) => !relative('.', path).startsWith('build/');

const units = JSON.parse(read('build/debug/compile_commands.json'))
  .filter(({ file }) => isOurs(file) || file.includes('/Unity/'));
mkdirSync(cache, { recursive: true });
const checks = (await tidy('--version')).stdout + read('.clang-tidy');

function stampOf({ file, command }) {
  const hash = createHash('sha256').update(checks + command.replaceAll(process.cwd(), ''));
  const files = new Set([file]);
  for (const path of files) {
    const text = read(path);
    hash.update(text.replaceAll(process.cwd(), ''));
    for (const [, included] of text.matchAll(/^#include "(.+\.(?:h|cpp))"/gm)) {
      if (isOurs(included)) files.add(included);
    }
  }
  return `${cache}/${hash.digest('hex')}`;
}

const due = units.map((unit) => [unit.file, stampOf(unit)]).filter(([, stamp]) => !existsSync(stamp));
console.log(`clang-tidy: ${due.length} of ${units.length} units to check`);

async function work() {
  while (due.length > 0) {
    const [file, stamp] = due.shift();
    try {
      // Clang finds libstdc++ 12's own stable_sort deprecated. GCC reports deprecations in our code. Clang cannot
      // use GCC's precompiled header, and reads the header's text instead.
      await tidy('--quiet', '--extra-arg=-Wno-deprecated-declarations', '--extra-arg=-Wno-ignored-gch', '-p', 'build/debug', file);
      writeFileSync(stamp, '');
    } catch (failure) {
      console.error(failure.stdout || failure.message);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
