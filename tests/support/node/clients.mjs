// MCP clients that do as little as they can, so that what is measured is the other end.
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';

class Client {
  /** Responses that answer nothing, or a request for the second time. */
  strays = [];
  #waiting = new Map();
  #lastId = 0;

  /** Gives the whole response. */
  request(method, params = {}) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.send({ jsonrpc: '2.0', id, method, params });
    });
  }

  receive(message) {
    if (message.method) return;
    if (this.#waiting.has(message.id)) this.#waiting.get(message.id).resolve(message);
    else this.strays.push(message);
    this.#waiting.delete(message.id);
  }

  lose(error) {
    this.#waiting.forEach(({ reject }) => reject(error));
    this.#waiting.clear();
  }

  async greet(name = 'client') {
    await this.request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name, version: '1' } });
    await this.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
    return this;
  }

  async listTools() {
    const tools = [];
    let cursor;
    do {
      const { result } = await this.request('tools/list', { cursor });
      for (const tool of result.tools) tools.push(tool);
      cursor = result.nextCursor;
    } while (cursor);
    return tools;
  }

  call(name, given) {
    return this.request('tools/call', { name, arguments: given });
  }
}

export class StdioClient extends Client {
  constructor(child) {
    super();
    this.child = child;
    createInterface({ input: child.stdout })
      .on('line', (line) => this.receive(JSON.parse(line)))
      .on('close', () => this.lose(new Error(`The server ended: ${child.complaints}`)));
  }

  send(message) {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }
}

export class HttpClient extends Client {
  #agent = new Agent({ keepAlive: true });
  #headers = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };

  constructor(port, token) {
    super();
    this.port = port;
    if (token) this.#headers.Authorization = `Bearer ${token}`;
  }

  send(message) {
    return new Promise((resolve) => {
      request({ host: '127.0.0.1', port: this.port, path: '/mcp', method: 'POST', agent: this.#agent, headers: this.#headers }, (response) => {
        const chunks = [];
        if (response.headers['mcp-session-id']) this.#headers['Mcp-Session-Id'] = response.headers['mcp-session-id'];
        response.on('error', (error) => this.lose(error));
        response.on('data', (chunk) => chunks.push(chunk)).on('end', () => resolve(this.#read(response, Buffer.concat(chunks).toString())));
      }).on('error', (error) => this.lose(error)).end(JSON.stringify(message));
    });
  }

  #read(response, body) {
    const isStream = response.headers['content-type']?.startsWith('text/event-stream');
    const texts = isStream ? body.split('\n').filter((line) => line.startsWith('data: {')).map((line) => line.slice(6)) : [body];
    for (const text of texts.filter(Boolean)) this.receive(JSON.parse(text));
  }
}

/** Of `patchbay-cli serve --http 0`, once it has said where it listens. */
export const portOf = (serving) => /127\.0\.0\.1:(\d+)\/mcp/.exec(serving.complaints)?.[1];
