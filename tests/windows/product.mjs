// The installer and what it installs, for a user whose name has a space and Chinese in it. The tests run in order, in
// one Windows. Run it through wine.sh.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { after, test } from 'node:test';

import { startLinuxHost } from './linuxhost.mjs';
import {
  cli, configFile, finish, installed, listen, onDriveZ, path, read, serve, setRegistry, start, startCli, stopAll, until, windowsPath, wine, write,
} from './windowsuser.mjs';

const scratch = process.env.HOME;
const fixture = (name) => resolve(`tests/fixtures/${name}`);
const referenceServer = (name) => resolve(`tests/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const installer = resolve('build/windows', readdirSync('build/windows').find((name) => name.endsWith('-setup.exe')));
const version = installer.match(/patchbay-([\d.]+)-/)[1];
const callEcho = (server, ...more) => cli('call', server, 'echo', '{"message": "你好 & bye"}', ...more);
const processesNamed = async (name) => (await finish(start('ps', ['-e', '-o', 'comm=']))).split('\n').filter((line) => line === name).length;
const word = (number) => Buffer.from(new Uint32Array([number]).buffer);

after(stopAll);

test('the installer needs no administrator, and installs what the zip has', async () => {
  await wine(installer, '/S');
  assert.equal(await cli('--version'), `patchbay-cli ${version}\n`);
  const zipped = execFileSync('unzip', ['-Z1', installer.replace('-setup.exe', '.zip')], { encoding: 'utf8' }).trim().split('\n');
  assert.ok(zipped.includes('patchbay/licenses/qt6-base.txt') && zipped.includes('patchbay/docs/README.md'));
  assert.deepEqual(zipped.filter((file) => !existsSync(path(file.replace(/^patchbay/, installed)))), []);
  assert.ok(existsSync(path('AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Patchbay.lnk')));
});

test('a server from the catalog runs through the real npx, and an edit keeps CRLF', async () => {
  // A registry on loopback, whose package of that name starts the real server.
  const name = '@modelcontextprotocol/server-filesystem';
  const manifest = { name, version: '1.0.0', bin: { files: 'main.cmd' } };
  mkdirSync(`${scratch}/package`);
  writeFileSync(`${scratch}/package/package.json`, JSON.stringify(manifest));
  // Wine's cmd.exe cannot run the launcher that npm writes for a script.
  writeFileSync(`${scratch}/package/main.cmd`, `@node ${onDriveZ(referenceServer('filesystem'))} %*\r\n`);
  const tarball = execFileSync('tar', ['-czf', '-', '-C', scratch, 'package']);
  const registry = createServer((request, response) => response.end(request.url === '/files.tgz' ? tarball : JSON.stringify({
    name, 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': { ...manifest, dist: { tarball: `http://${request.headers.host}/files.tgz` } } },
  }))).listen(0, '127.0.0.1').unref();
  await once(registry, 'listening');
  write('.npmrc', `registry=http://127.0.0.1:${registry.address().port}/\r\naudit=false\r\nupdate-notifier=false\r\n`);
  write('我的 notes/todo.txt', 'water the plants');
  write(configFile, '# mine\r\nmodel: x\r\n');

  await cli('install', 'filesystem', '--set', `folder=${windowsPath('我的 notes')}`);
  assert.match(read(configFile), /^# mine\r\nmodel: x\r\n(.*\r\n)+$/);
  assert.doesNotMatch(read(configFile), /sandbox/);
  write(configFile, `${read(configFile)}    env: {NODE_OPTIONS: '--import file:///Z:${fixture('wine.mjs')}'}\r\n`);
  assert.match(await cli('call', 'filesystem', 'read_text_file', JSON.stringify({ path: windowsPath('我的 notes/todo.txt') })), /water the plants/);
  await cli('disable', 'filesystem');
});

test('the real server answers on all three transports', async () => {
  await cli('add', 'stdio', '--', 'node', onDriveZ(referenceServer('everything')));
  await cli('add', 'http', '--url', `http://127.0.0.1:${await listen([referenceServer('everything'), 'streamableHttp'])}/mcp`);
  await cli('add', 'sse', '--sse', '--url', `http://127.0.0.1:${await listen([referenceServer('everything'), 'sse'])}/sse`);
  for (const server of ['stdio', 'http', 'sse']) assert.match(await callEcho(server), /Echo: 你好 & bye/);
});

test('a sign-in opens the browser that Windows has for links', async () => {
  await wine('reg', 'delete', 'HKCR\\http', '/f');
  await setRegistry('HKCR\\http', 'URL Protocol', 'REG_SZ', '');
  await setRegistry('HKCR\\http\\shell\\open\\command', '', 'REG_SZ',
    `${onDriveZ(resolve('build/windows/node/node.exe'))} --import file:///Z:${fixture('wine.mjs')} --eval fetch(process.argv[1]) %1`);
  await cli('add', 'guarded', '--url', `http://127.0.0.1:${await listen([fixture('guarded.mjs')])}/mcp`);
  const login = startCli(['login', 'guarded']);
  assert.equal(await login.ended, 0, login.output);
  assert.match(await callEcho('guarded'), /你好/);
  assert.ok(JSON.parse(read('AppData/Local/hermes/mcp-tokens/guarded.json')).access_token);
});

test('a hosted server is reached through the system’s proxy, once the system trusts its certificate', async () => {
  const pem = `${scratch}/hosted.pem`;
  execFileSync('openssl', ['req', '-x509', '-nodes', '-newkey', 'rsa:2048', '-subj', '/CN=mcp.example.test', '-addext',
    'subjectAltName=DNS:mcp.example.test', '-keyout', pem, '-out', pem], { stdio: 'ignore' });
  const proxy = Buffer.from(`127.0.0.1:${await listen([fixture('standin.mjs'), `--pem=${pem}`, `--to=http://127.0.0.1:${await listen([fixture('http.mjs')])}`])}`);
  const settings = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings\\Connections';
  await setRegistry(settings, 'DefaultConnectionSettings', 'REG_BINARY',
    Buffer.concat([word(0x46), word(0), word(3), word(proxy.length), proxy, word(0), word(0)]).toString('hex'));
  await cli('add', 'hosted', '--url', 'https://mcp.example.test/mcp');
  assert.match(await finish(startCli(['call', 'hosted', 'echo']), 1), /certificate/);
  write(configFile, `${read(configFile)}  pinned: {url: 'https://mcp.example.test/mcp', ssl_verify: '${onDriveZ(pem)}'}\r\n`);
  assert.match(await callEcho('pinned'), /你好/);
  await cli('remove', 'pinned');

  const { raw } = new X509Certificate(readFileSync(pem));
  const hash = createHash('sha1').update(raw).digest();
  const property = (id, bytes) => Buffer.concat([word(id), word(1), word(bytes.length), bytes]);
  await setRegistry(`HKLM\\Software\\Microsoft\\SystemCertificates\\Root\\Certificates\\${hash.toString('hex').toUpperCase()}`, 'Blob', 'REG_BINARY',
    Buffer.concat([property(3, hash), property(32, raw)]).toString('hex'));
  assert.match(await callEcho('hosted'), /你好/);
  await wine('reg', 'delete', settings, '/f');
  await cli('disable', 'hosted');
});

test('a connected agent gets the tools, and no server outlives a killed engine', async () => {
  write('AppData/Roaming/Claude/claude_desktop_config.json', '{\r\n  "mcpServers": {}\r\n}\r\n');
  await cli('connect', 'claude-desktop');
  const config = read('AppData/Roaming/Claude/claude_desktop_config.json');
  assert.doesNotMatch(config, /[^\r]\n/);
  const { command, args } = JSON.parse(config).mcpServers.patchbay;
  const agent = await serve(command, args);
  assert.equal((await agent.ask('tools/call', { name: 'stdio__echo', arguments: { message: '你好' } })).content[0].text, 'Echo: 你好');
  assert.equal(await processesNamed('node.exe'), 1);

  const before = readFileSync(path(`${installed}/patchbay-cli.exe`));
  await finish(start('wine', [installer, '/S']), 2);
  assert.ok(before.equals(readFileSync(path(`${installed}/patchbay-cli.exe`))));

  await wine('taskkill', '/f', '/im', 'patchbay-cli.exe');
  await until(async () => await processesNamed('node.exe') === 0, 'the server to end');
});

test('a Linux host is managed through ssh, and a callback is forwarded to it', async () => {
  const host = await startLinuxHost(`mcp_servers:\n  there: {command: node, args: [${referenceServer('everything')}]}\n`);
  const far = (...args) => finish(startCli([...args, '--host', 'far'], host.env));
  assert.match(await far('call', 'there', 'echo', '{"message": "你好"}'), /Echo: 你好/);
  await far('disable', 'there');
  assert.match(readFileSync(`${host.home}/.hermes/config.yaml`, 'utf8'), /enabled: false/);

  const requests = [];
  const waiting = createServer((request, response) => response.end(String(requests.push(request.url)))).listen(0, '127.0.0.1').unref();
  await once(waiting, 'listening');
  host.forwards['127.0.0.1:18765'] = `127.0.0.1:${waiting.address().port}`;
  const callback = 'http://127.0.0.1:18765/callback';
  const provider = createServer((_, response) => response.writeHead(302, { Location: `${callback}?code=c&state=s` }).end()).listen(0, '127.0.0.1').unref();
  await once(provider, 'listening');
  const relay = startCli(['relay', 'far', `http://127.0.0.1:${provider.address().port}/?state=s&redirect_uri=${encodeURIComponent(callback)}`], host.env);
  assert.equal(await relay.ended, 0, relay.output);
  assert.deepEqual(requests, ['/callback?code=c&state=s']);
  assert.deepEqual(host.commandLines.flat().filter((argument) => /^(-S|Control)/.test(argument)), []);
});

test('the window follows the system’s dark mode, and a second launch leaves it alone', async () => {
  const appearance = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize';
  const shareOf = (color) => Number(execFileSync('convert', ['x:root', '-fuzz', '14%', '-fill', 'red', '-opaque', color,
    '-fuzz', '0', '-fill', 'black', '+opaque', 'red', '-format', '%[fx:mean.r]', 'info:']));
  await setRegistry(appearance, 'AppsUseLightTheme', 'REG_DWORD', '1');
  const window = start('wine', [windowsPath(`${installed}/patchbay.exe`)]);
  await until(() => shareOf('white') > 0.2, 'a light window');
  await setRegistry(appearance, 'AppsUseLightTheme', 'REG_DWORD', '0');
  await until(() => shareOf('white') < 0.05 && shareOf('#202020') > 0.2, 'a dark window');

  await wine(windowsPath(`${installed}/patchbay.exe`));
  assert.equal(await processesNamed('patchbay.exe'), 1);
  await wine('taskkill', '/im', 'patchbay.exe');
  assert.equal(await window.ended, 0, window.output);
  assert.equal(await processesNamed('node.exe'), 0);
  assert.ok(existsSync(path('AppData/Roaming/patchbay/patchbay.ini')));
});

test('an update keeps the path, and the uninstaller removes only what was installed', async () => {
  await wine(installer, '/S');
  assert.match(await cli('agents'), /claude-desktop +connected/);
  write(`${installed}/mine.txt`, '');
  await wine(windowsPath(`${installed}/uninstall.exe`), '/S');
  await until(() => readdirSync(path(installed)).length === 1, 'the files to go');
  assert.deepEqual(readdirSync(path(installed)), ['mine.txt']);
  assert.ok(existsSync(path(configFile)));
});
