// Runs a server, passes its bytes on untouched, and adds each line to a journal.
//
//   tee.mjs JOURNAL COMMAND [ARGUMENT…]
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';

const [journal, command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });

// Not with readline, which also ends a line at U+2028.
function relay(source, sink, direction) {
  const decoder = new TextDecoder();
  let rest = '';
  source.on('data', (chunk) => {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = lines.pop();
    for (const line of lines) appendFileSync(journal, `${JSON.stringify({ pid: server.pid, direction, line })}\n`);
  }).pipe(sink);
}

relay(process.stdin, server.stdin, 'in');
relay(server.stdout, process.stdout, 'out');
server.on('close', (code) => process.exit(code ?? 1));
process.on('SIGTERM', () => server.kill());
