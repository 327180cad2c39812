// Works the pages in a running patchbay-signin with keys and clicks, through Chromium's DevTools protocol on the given
// port, until the window closes or shows oidc-provider's page of success. It prints each page's heading.
import { once } from 'node:events';
import WebSocket from 'ws';
import { pause } from '../fixtures/options.mjs';

async function findPage() {
  for (;; await pause(100)) {
    const targets = await fetch(`http://127.0.0.1:${process.argv[2]}/json`).then((reply) => reply.json(), () => []);
    const page = targets.find(({ type, url }) => type === 'page' && url.startsWith('http'));
    if (page) return page;
  }
}

const socket = new WebSocket((await findPage()).webSocketDebuggerUrl);
await once(socket, 'open');
const waiting = new Map();
socket.on('message', (data) => waiting.get(JSON.parse(data).id)?.(JSON.parse(data).result));
for (const end of ['close', 'error']) socket.on(end, () => process.exit(0));

const send = (method, params) => new Promise((resolve) => {
  waiting.set(waiting.size + 1, resolve);
  socket.send(JSON.stringify({ id: waiting.size, method, params }));
});
const evaluate = async (expression) => (await send('Runtime.evaluate', { expression, returnByValue: true }))?.result?.value;

async function click(selector) {
  const place = await evaluate(`(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))(document.querySelector('${selector}').getBoundingClientRect())`);
  for (const type of ['mousePressed', 'mouseReleased']) await send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1 });
}

for (let last; last !== 'Sign-in Success'; await pause(100)) {
  const heading = await evaluate('document.readyState === "complete" && document.querySelector("h1")?.textContent');
  if (!heading) continue;
  if (heading !== last) console.log(heading);
  last = heading;
  if (await evaluate('document.querySelector("[name=login]")?.value === ""')) {
    await click('[name=login]');
    if (!(await evaluate('document.activeElement.name === "login"'))) continue;
    await send('Input.insertText', { text: 'tester' });
    await click('[name=password]');
    await send('Input.insertText', { text: 'any password' });
  }
  // A page takes no clicks until it has been painted, so the click is repeated until its form has been sent.
  const isUnsent = await evaluate('addEventListener("submit", () => { window.sent = true; }), !window.sent && !!document.querySelector("button[type=submit]")');
  if (isUnsent) await click('button[type=submit]');
}
process.exit(0);
