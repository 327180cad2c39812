// The Windows end of the relay in linuxhost.mjs. It gets that relay's port, then the arguments of `ssh`.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');

const [port, ...args] = process.argv.slice(2);
const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
socket.write(JSON.stringify(args));
createInterface({ input: socket }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.isReady) process.stdin.pipe(socket);
  for (const name of ['stdout', 'stderr']) {
    if (message[name]) process[name].write(Buffer.from(message[name], 'base64'));
  }
  if ('code' in message) process.exit(message.code);
});
