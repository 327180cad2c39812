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
