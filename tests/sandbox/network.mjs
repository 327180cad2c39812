// Where a sandboxed program can connect. isolate.sh has the names.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

import { until } from '../support/node/processes.mjs';
import { sandboxTest } from './sandboxhome.mjs';

const refused = 'failed: ECONNREFUSED';
const refusalsIn = (log) => [...log.matchAll(/refused a connection to (\S+)/g)].map(([, host]) => host);

/** A web site on ports 80 and 443. It answers with the name that it was asked by. */
async function startSite(home) {
  const [key, cert] = [home.path('key.pem'), home.path('cert.pem')];
  const names = 'subjectAltName=DNS:api.example.test,DNS:*.cdn.example.test';
  execFileSync('openssl', ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-subj', '/CN=site', '-addext', names, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  Object.assign(home.env, { NODE_EXTRA_CA_CERTS: cert, SSL_CERT_FILE: cert, CURL_CA_BUNDLE: cert });
  const visitors = [];
  const answer = (request, response) => {
    visitors.push(request.socket.remoteAddress);
    response.end(request.headers.host);
  };
  await home.listen(createHttpServer(answer), 80, '0.0.0.0');
  await home.listen(createHttpsServer({ key: readFileSync(key), cert: readFileSync(cert) }, answer), 443, '0.0.0.0');
  return visitors;
}

/** As a database does, it speaks first. It answers once the request has ended. */
function startDatabase(home, address) {
  const serve = (socket) => {
    socket.write('hello ');
    socket.on('error', () => {}).on('end', () => socket.end('pong')).resume();
  };
  return home.listen(createServer({ allowHalfOpen: true }, serve), 0, address);
}

sandboxTest('without hosts there is no network, and each refusal is logged once', async (home) => {
  const visitors = await startSite(home);
  const port = await startDatabase(home, '0.0.0.0');
  const attempts = [
    ['fetch', 'https://api.example.test', refused],
    ['fetch', 'http://api.example.test', refused],
    ['connect', `localhost:${port}`, refused],
    ['connect', `203.0.113.10:${port}`, refused],
    ['connect', `other.test:${port}`, refused],
  ];
  assert.deepEqual(refusalsIn(await home.expect([], attempts)), ['api.example.test', `127.0.0.1:${port}`, `203.0.113.10:${port}`, `other.test:${port}`]);
  assert.deepEqual(visitors, []);
  await home.expectUnconfined(attempts);
});

sandboxTest('a name, a wildcard and a port allow just that', async (home) => {
  await startSite(home);
  const port = await startDatabase(home, '0.0.0.0');
  await home.expect(['--allow', 'API.example.test', '--allow', '*.cdn.example.test', '--allow', `other.test:${port}`], [
    ['fetch', 'https://api.example.test', 'api.example.test'],
    ['fetch', 'http://api.example.test', 'api.example.test'],
    ['fetch', 'https://a.cdn.example.test', 'a.cdn.example.test'],
    ['connect', `other.test:${port}`, 'hello pong'],
    ['fetch', 'http://cdn.example.test', refused],
    ['fetch', 'http://other.test', refused],
    ['fetch', 'http://203.0.113.10', refused],
    ['connect', `api.example.test:${port}`, refused],
  ]);
});

sandboxTest('an address with a port reaches a database, and no other', async (home) => {
  const [port, other, v6] = [await startDatabase(home, '0.0.0.0'), await startDatabase(home, '0.0.0.0'), await startDatabase(home, '::1')];
  await home.expect(['--allow', `127.0.0.1:${port}`, '--allow', `203.0.113.10:${other}`, '--allow', `[::1]:${v6}`, '--allow', `localhost:${v6}`], [
    ...[`127.0.0.1:${port}`, `localhost:${port}`, `203.0.113.10:${other}`, `[::1]:${v6}`, `localhost:${v6}`].map((place) => ['connect', place, 'hello pong']),
    ['connect', `127.0.0.1:${other}`, refused],
    ['connect', `127.0.0.2:${port}`, refused],
  ]);
});

sandboxTest('a name that leads to a private address needs that address allowed', async (home) => {
  const visitors = await startSite(home);
  const { out, err } = await home.runConfined(['--allow', '*.example.test'], ['curl', '-s', 'http://inside.example.test']);
  assert.deepEqual([out, visitors, refusalsIn(err)], ['', [], ['127.0.0.1:80']]);
  await home.expect(['--allow', '*.example.test', '--allow', '127.0.0.1:80'], [['fetch', 'http://inside.example.test', 'inside.example.test']]);
});

sandboxTest('curl, Python and each Node need no setting', async (home) => {
  await startSite(home);
  const url = 'https://api.example.test';
  for (const command of [['curl', '-sS', url], ['python3', '-c', `import urllib.request as r; print(r.urlopen("${url}").read().decode(), end="")`]]) {
    const { out, err } = await home.runConfined(['--allow', 'api.example.test'], command);
    assert.equal(out, 'api.example.test', err);
  }
  const looksPublic = 'import ipaddress, socket; print(ipaddress.ip_address(socket.gethostbyname("api.example.test")).is_global)';
  assert.equal((await home.runConfined(['--allow', 'api.example.test'], ['python3', '-c', looksPublic])).out, 'True\n');
  const others = [fileURLToPath(new URL('../../build/node24/bin/node', import.meta.url)), ...(process.env.PATCHBAY_TEST_NODES?.split(':') ?? [])];
  for (const node of [process.execPath, ...others.filter(existsSync)]) await home.expect(['--allow', 'api.example.test'], [['fetch', url, 'api.example.test']], { node });
});

sandboxTest('large bodies pass whole in both directions', async (home) => {
  const body = randomBytes(20_000_000);
  const port = await home.listen(createServer({ allowHalfOpen: true }, (socket) => socket.pipe(socket)), 0, '127.0.0.1');
  const echo = `const socket = net.connect(${port}, '127.0.0.1'), hash = crypto.createHash('sha1');
    fs.createReadStream('notes/large').pipe(socket);
    setTimeout(() => socket.on('data', (part) => hash.update(part)).on('end', () => console.log(hash.digest('hex'))), 200);`;
  home.write('notes/large', body);
  const { out, err } = await home.runConfined(['--read', home.folder, '--allow', `127.0.0.1:${port}`], ['node', '-e', `const crypto = require('crypto'); ${echo}`]);
  assert.equal(out.trim(), createHash('sha1').update(body).digest('hex'), err);
});

sandboxTest('it goes through the proxy of the user, whose password it never sees', async (home) => {
  const visitors = await startSite(home);
  const config = home.write('tinyproxy.conf', 'Port 8888\nListen 127.0.0.1\nBind 203.0.113.21\nBasicAuth me secret\n');
  home.start('tinyproxy', ['-d', '-c', config], { stdio: 'ignore' });
  home.start('microsocks', ['-i', '127.0.0.1', '-p', '1080', '-b', '203.0.113.22', '-u', 'me', '-P', 'secret'], { stdio: 'ignore' });
  for (const port of [8888, 1080]) {
    await until(() => new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy())).on('error', () => resolve(false));
    }));
  }
  for (const env of [
    { HTTPS_PROXY: 'http://me:secret@127.0.0.1:8888' },
    { ALL_PROXY: 'socks5://me:secret@127.0.0.1:1080' },
    { HTTPS_PROXY: 'http://127.0.0.1:1', NO_PROXY: '.example.test' },
  ]) {
    await home.expect(['--allow', 'api.example.test'], [
      ['fetch', 'https://api.example.test', 'api.example.test'],
      ['fetch', 'https://a.cdn.example.test', refused],
      ['connect', '127.0.0.1:8888', refused],
      ['variable', Object.keys(env)[0], 'unset'],
    ], { env });
  }
  assert.deepEqual(visitors, ['203.0.113.21', '203.0.113.22', '203.0.113.10']);

  const { out, err } = await home.runConfined(['--allow', 'api.example.test'], ['curl', '-s', 'https://api.example.test'], { env: { HTTPS_PROXY: 'http://127.0.0.1:1' } });
  assert.equal(out, '');
  assert.match(err, /api\.example\.test is allowed, but the sandbox could not reach it/);
});

sandboxTest('any host means this machine too', async (home) => {
  await startSite(home);
  const port = await startDatabase(home, '127.0.0.1');
  await home.expect(['--any-host'], [['fetch', 'http://other.test', 'other.test'], ['connect', `localhost:${port}`, 'hello pong'], ['read', home.path('.ssh/id'), 'failed: ENOENT']]);
});
