// The manual, the man page and the completion against the real programs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, relative, resolve } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const read = (path) => readFileSync(path, 'utf8');
const pages = ['README.md', ...readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];

const home = mkdtempSync(`${tmpdir()}/patchbay-manual.`);
process.on('exit', () => rmSync(home, { recursive: true }));
const env = { HOME: home, HERMES_HOME: home, XDG_RUNTIME_DIR: home, PATH: `${dirname(process.env.PATCHBAY_CLI)}:${process.env.PATH}`, SHELL: '/bin/sh' };
const cli = (...args) => execFileSync('patchbay-cli', args, { env, encoding: 'utf8' });
const verbs = [...cli('--help').matchAll(/^ {2}([a-z][a-z-]*)/gm)].map(([, verb]) => verb);

test('every YAML example is a config that has no problem', () => {
  const examples = pages.flatMap((page) => [...read(page).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, yaml]) => [page, yaml]));
  assert.ok(examples.length >= 5);
  mkdirSync(`${home}/.hermes`);
  for (const [page, yaml] of examples) {
    writeFileSync(`${home}/.hermes/config.yaml`, yaml);
    writeFileSync(`${home}/.hermes/.env`, [...yaml.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => `${name}=value\n`).join(''));
    const found = JSON.parse(cli('list', '--json', '--home', `${home}/.hermes`)).servers.map(({ name, problems }) => [name, problems]);
    assert.deepEqual(found, Object.keys(parse(yaml).mcp_servers).map((name) => [name, []]), page);
  }
});

test('the example of agents.yaml means what the manual says', () => {
  mkdirSync(`${home}/patchbay`, { recursive: true });
  writeFileSync(`${home}/patchbay/agents.yaml`, /^```yaml agents.yaml\n(.*?)^```/ms.exec(read('docs/access.md'))[1]);
  const { servers, readOnly, budget, ask } = JSON.parse(cli('access', 'codex', '--json'));
  assert.deepEqual([servers, readOnly, budget, ask], [['files', 'github'], true, 20_000, ['github:*']]);
});

test('every link leads to a file and a heading, and the manual’s index lists every page', () => {
  const anchorsOf = (page) => [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));
  for (const page of pages) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)) {
      const target = file ? resolve(dirname(page), file) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${link}`);
    }
    assert.ok(basename(page) === 'README.md' || read('docs/README.md').includes(`](${relative('docs', page)}) |`), page);
  }
});

test('the man page and the manual have every verb and option', () => {
  const options = new Set(verbs.flatMap((verb) => cli(verb, '--help').match(/(?<=^ {2})--[a-z-]+/gm)));
  assert.ok(verbs.length > 20 && options.size > 20);
  const texts = { man: read('packaging/man/patchbay-cli.1').replaceAll('\\-', '-'), manual: pages.map(read).join('') };
  for (const [where, text] of Object.entries(texts)) {
    assert.deepEqual([...verbs, ...options].filter((word) => !new RegExp(`[ \`[]${word}(?![\\w-])`).test(text)), [], where);
  }
});

test('the window’s help needs no display, and offers the options of its man page', () => {
  const help = execFileSync('patchbay', ['--help'], { env, encoding: 'utf8' });
  const optionsIn = (text) => [...new Set(text.match(/--[a-z-]+/g))].sort();
  assert.deepEqual(optionsIn(help), optionsIn(read('packaging/man/patchbay.1').replaceAll('\\-', '-')));
});

test('bash completes verbs, options and the names of servers, which stay text', () => {
  writeFileSync(`${home}/config.yaml`, 'mcp_servers:\n  notes: {command: x}\n  my notes: {command: x}\n  $(touch ran): {command: x}\n');
  const script = 'source "$0"; COMP_WORDS=(patchbay-cli "$@"); COMP_CWORD=$#; _patchbay_cli patchbay-cli "${@: -1}" "${COMP_WORDS[-2]}"; printf "%s\\n" "${COMPREPLY[@]}"';
  const offered = (...words) => execFileSync('bash', ['-c', script, resolve('packaging/patchbay-cli.bash'), ...words], { env, cwd: home, encoding: 'utf8' }).split('\n').filter(Boolean);

  assert.deepEqual(offered(''), verbs);
  assert.deepEqual(offered('--json', 'log'), ['logs', 'login', 'logout']);
  assert.deepEqual(offered('tools', '--a'), ['--all', '--agent']);
  assert.deepEqual(offered('--home', home, 'enable', ''), ['notes', 'my\\ notes', '\\$\\(touch\\ ran\\)']);
  assert.deepEqual(offered('serve', '--toolset', 'mcp-n'), ['mcp-notes']);
  assert.deepEqual(offered('--home', '=', `${home}/elsewhere`, 'enable', ''), []);
  assert.deepEqual(offered('enable', 'notes', ''), []);
  assert.ok(!existsSync(`${home}/ran`));
});
