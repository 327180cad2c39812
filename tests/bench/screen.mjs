// An X server whose pixels can be read, so that the real program is timed without a word from it.
import { once } from 'node:events';
import { openSync, readSync } from 'node:fs';
import { program, until } from '../support/node/processes.mjs';

export const screenSize = { width: 1360, height: 900 };

export async function startScreen(home) {
  const { width, height } = screenSize;
  const server = home.start('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-fbdir', home.folder]);
  const [number] = await once(server.stdout, 'data');
  const file = openSync(`${home.folder}/Xvfb_screen0`);
  const bytesAt = (position, length) => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, 0, length, position);
    return bytes;
  };
  // In an XWD file, the pixels follow the header and 12 bytes for each colour.
  const header = bytesAt(0, 100);
  const pixelAt = (x, y) => bytesAt(header.readUInt32BE(0) + 12 * header.readUInt32BE(76) + 4 * (y * width + x), 4).readUIntLE(0, 3);

  return {
    openWindow: () => home.start(program('patchbay'), [], { env: { DISPLAY: `:${Number(number)}`, QT_QPA_PLATFORM: 'xcb' } }),
    /** With one server, a ticked checkbox is the only thing in the accent colour below the tools table's toolbar. */
    awaitTools: () => until(() => Array.from({ length: 40 }, (_, step) => pixelAt(230, 340 + 7 * step)).includes(0x2360d0), 3),
  };
}
