// Fails on a string of the window that lacks its translation or a plural form, or whose placeholders differ there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../../resources/i18n', import.meta.url));
const copy = mkdtempSync(`${tmpdir()}/patchbay-translations.`);
process.on('exit', () => rmSync(copy, { recursive: true }));
cpSync(source, copy, { recursive: true });
execFileSync(`${source}/update.sh`, [copy], { stdio: 'inherit' });

const placeholders = (text) => [...new Set(text.match(/%L?[\dn]/g))].sort().join(' ');

function* messagesIn(file) {
  for (const [, context, body] of readFileSync(file, 'utf8').matchAll(/<context>\s*<name>(.*?)<\/name>(.*?)<\/context>/gs)) {
    for (const [, english, marks, text] of body.matchAll(/<source>(.*?)<\/source>.*?<translation([^>]*)>(.*?)<\/translation>/gs)) {
      const forms = [...text.matchAll(/<numerusform>(.*?)<\/numerusform>/gs)].map((form) => form[1]);
      yield { context, english, isUnfinished: marks.includes('unfinished'), forms: forms.length > 0 ? forms : [text] };
    }
  }
}

function faultOf({ context, english, isUnfinished, forms }) {
  if (!/^patchbay::\w+$/.test(context)) return 'lupdate cannot tell its class';
  if (isUnfinished || forms.includes('')) return 'not translated';
  return forms.some((form) => placeholders(form) !== placeholders(english)) && 'its placeholders differ';
}

for (const language of ['en', 'zh_CN']) {
  const messages = [...messagesIn(`${copy}/patchbay_${language}.ts`)];
  assert.ok(messages.length > 0, `No strings were found for ${language}`);
  const faults = messages.filter(faultOf).map((message) => `${message.context}: “${message.english}”: ${faultOf(message)}`);
  assert.deepEqual(faults, [], `Run resources/i18n/update.sh, and complete patchbay_${language}.ts:\n${faults.join('\n')}`);
  console.log(`${language}: ${messages.length} strings`);
}

// Files and other versions know a message by its id, so every id that there has ever been must stay translated.
const unescaped = (xml) => xml.replace(/&(lt|gt|quot|apos|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', apos: "'", amp: '&' })[name]);
const listIn = (folder) => readFileSync(`${folder}/message-ids.txt`, 'utf8').trimEnd().split('\n').map(unescaped);
const current = new Set([...messagesIn(`${copy}/patchbay_zh_CN.ts`)].filter(({ context }) => context === 'patchbay::Message').map(({ english }) => unescaped(english)));
const table = readFileSync(new URL('../../core/base/rewordings.h', import.meta.url), 'utf8');
const reworded = new Map([...table.matchAll(/Rewording\{\s*(".*?[^\\]"),\s*(".*?[^\\]")\}/gs)].map(([, id, text]) => [JSON.parse(id), JSON.parse(text)]));

assert.deepEqual(listIn(copy), listIn(source), 'Run resources/i18n/update.sh, which adds new messages to message-ids.txt');
const lost = listIn(source).filter((id) => !current.has(reworded.get(id) ?? id));
assert.deepEqual(lost, [], 'These were reworded or removed. Give each a row in core/base/rewordings.h');
for (const [id, text] of reworded) assert.equal(placeholders(text), placeholders(id), `“${text}” has other arguments than its id`);
