// A Linux host behind a real sshd, for Patchbay on Windows.
//
// No ssh.exe can be installed here, and Wine cannot give its pipes to a Linux program. So the `ssh` on Windows' PATH is
// sshclient.cjs, which hands its arguments and streams to the real one over loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, resolve } from 'node:path';

import { onDriveZ, windowsPath, write } from './windowsuser.mjs';

function relay(config, host) {
  return createServer({ allowHalfOpen: true }, async (socket) => {
    const [header] = await once(socket.on('error', () => {}), 'data');
    const args = JSON.parse(header);
    host.commandLines.push(args);
    const ssh = spawn('ssh', ['-F', config, ...args.map((each, i) => args[i - 1] === '-W' ? host.forwards[each] : each)]);
    const send = (message) => socket.write(`${JSON.stringify(message)}\n`);
    for (const name of ['stdout', 'stderr']) ssh[name].on('data', (bytes) => send({ [name]: bytes.toString('base64') }));
    ssh.on('close', (code) => socket.end(`${JSON.stringify({ code: code ?? 255 })}\n`));
    socket.on('close', () => ssh.kill()).pipe(ssh.stdin.on('error', () => {}));
    send({ isReady: true });
  });
}

/**
 * The host is "far". Gives its user's `home`, the `env` in which Windows finds `ssh`, and the `commandLines` that this
 * got. Both machines have one loopback, so `forwards` says where each address of the host's really is.
 */
export async function startLinuxHost(config) {
  const home = mkdtempSync(`${process.env.HOME}/far-`);
  const put = (name, text) => writeFileSync(`${home}/${name}`, text, { mode: 0o700 });
  for (const key of ['key', 'hostkey']) execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', `${home}/${key}`]);
  const sshd = ['/usr/sbin/sshd', resolve('build/sshd/usr/sbin/sshd')].find(existsSync);
  mkdirSync(`${home}/.hermes`);
  put('.hermes/config.yaml', config);
  put('passwd', `tester:x:1000:1000::${home}:/bin/sh\n`);
  put('group', 'tester:x:1000:\n');
  put('sshd_config', `HostKey ${home}/hostkey\nAuthorizedKeysFile ${home}/key.pub\nStrictModes no\nUsePAM no
SetEnv XDG_RUNTIME_DIR=${home} PATH=${process.env.PATCHBAY_BIN}:${dirname(process.execPath)}:/usr/bin:/bin\n`);
  put('sshd', `#!/bin/sh\nexec unshare --map-user=1000 --map-group=1000 env LD_PRELOAD=libnss_wrapper.so \
NSS_WRAPPER_PASSWD=${home}/passwd NSS_WRAPPER_GROUP=${home}/group ${sshd} -i -f ${home}/sshd_config\n`);
  put('ssh_config', `User tester\nProxyCommand ${home}/sshd\nIdentityFile ${home}/key\nIdentitiesOnly yes\nIdentityAgent none
UserKnownHostsFile ${home}/known_hosts\nStrictHostKeyChecking accept-new\n`);

  const host = { home, commandLines: [], forwards: {}, env: { WINEPATH: `${windowsPath('ssh')};${process.env.WINEPATH}` } };
  const server = relay(`${home}/ssh_config`, host).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  write('ssh/ssh.cmd', `@node "${onDriveZ(`${import.meta.dirname}/sshclient.cjs`)}" ${server.address().port} %*\r\n`);
  return host;
}
