// Runs clang-tidy on every file of the debug build, from the top of the checkout. A file is passed over if it was
// clean with the same content, project headers, flags and checks.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { relative } from 'node:path';
import { promisify } from 'node:util';

const tidy = (...options) => promisify(execFile)('clang-tidy-19', options, { maxBuffer: Infinity });
const read = (path) => readFileSync(path, 'utf8');
const cache = `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/patchbay/tidy`;
const database = 'build/debug/tidy';

// Clang cannot read GCC's precompiled headers.
const units = JSON.parse(read('build/debug/compile_commands.json'))
  .filter(({ file }) => !relative('.', file).startsWith('build/'))
  .map((unit) => ({ ...unit, command: unit.command.replace(/ -Winvalid-pch -include .*cmake_pch\.hxx"?/, '') }));
for (const folder of [cache, database]) mkdirSync(folder, { recursive: true });
writeFileSync(`${database}/compile_commands.json`, JSON.stringify(units));
const checks = (await tidy('--version')).stdout + read('.clang-tidy');

function stampOf({ file, command }) {
  const hash = createHash('sha256').update(checks + command.replaceAll(process.cwd(), ''));
  const files = new Set([file]);
  for (const path of files) {
    const text = read(path);
    hash.update(text);
    for (const [, header] of text.matchAll(/^#include "(.+\.h)"/gm)) files.add(header);
  }
  return `${cache}/${hash.digest('hex')}`;
}

const due = units.map((unit) => [unit.file, stampOf(unit)]).filter(([, stamp]) => !existsSync(stamp));
console.log(`clang-tidy: ${due.length} of ${units.length} files to check`);

async function work() {
  while (due.length > 0) {
    const [file, stamp] = due.shift();
    try {
      // Clang finds libstdc++ 12's own stable_sort deprecated. GCC reports deprecations in our code.
      await tidy('--quiet', '--extra-arg=-Wno-deprecated-declarations', '-p', database, file);
      writeFileSync(stamp, '');
    } catch (failure) {
      console.error(failure.stdout || failure.message);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
