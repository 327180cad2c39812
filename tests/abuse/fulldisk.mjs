// Saves the config and tokens on a disk with no room, and then with a page more each time. A save works or is reported.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { withHome } from '../support/node/processes.mjs';
import { configPair, signIn } from './signedinhome.mjs';

// Any user may mount a tmpfs inside a namespace of their own.
if (process.argv[2] !== 'inside') {
  process.exit(spawnSync('unshare', ['--map-root-user', '--mount', process.execPath, process.argv[1], 'inside'], { stdio: 'inherit' }).status ?? 1);
}

const page = 4096;
const mostPages = 12;

/** `prepare` gives a function that resets the file, and one that saves and says whether that worked. */
const sweep = (what, prepare) => withHome({}, async (home) => {
  const disk = `${home.folder}/.hermes`;
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=1m,mode=700', 'tmpfs', disk]);
  try {
    const { reset, save } = await prepare(home);
    const outcomes = [];
    for (let free = 0; free <= mostPages; free++) {
      reset();
      assert.throws(() => writeFileSync(`${disk}/filler`, Buffer.alloc(2 ** 21)), { code: 'ENOSPC' });
      truncateSync(`${disk}/filler`, statSync(`${disk}/filler`).size - free * page);
      outcomes.push(await save());
      rmSync(`${disk}/filler`);
    }
    assert.deepEqual([outcomes[0], outcomes.at(-1)], [false, true]);
    console.log(`${what}: ${outcomes.filter((saved) => !saved).length} saves were refused with the cause, ${outcomes.filter(Boolean).length} worked, and no file was damaged`);
  } finally {
    execFileSync('umount', ['--lazy', disk]);
  }
});

await sweep('config', (home) => {
  const { before, after } = configPair();
  return {
    reset: () => writeFileSync(home.config, before),
    async save() {
      const { code, err } = await home.cli('disable', 'first');
      assert.equal(readFileSync(home.config, 'utf8'), code === 0 ? after : before);
      if (code !== 0) assert.match(err, /No space left/);
      return code === 0;
    },
  };
});

await sweep('tokens', async (home) => {
  let isSpent;
  const tokens = await signIn(home, () => (isSpent = true));
  return {
    reset: tokens.expire,
    async save() {
      isSpent = false;
      const { out } = await home.cli('status');
      assert.equal(tokens.isRenewed(), isSpent, 'A refresh token was spent, and its successor not stored');
      if (!isSpent) assert.match(out, /No space left/);
      return isSpent;
    },
  };
});
