// A home whose one server has a token that has expired, with a provider that renews it.
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

/** `onRenewal` is called when the new token is on its way. */
export async function signIn(home, onRenewal = () => {}) {
  const provider = createServer((request, response) => {
    request.resume().on('end', () => {
      if (request.url !== '/token') return response.writeHead(503).end();
      const tokens = { access_token: 'renewed', refresh_token: 'renewed-refresh', token_type: 'Bearer', expires_in: 3600 };
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(tokens), onRenewal);
    });
  }).listen(0, '127.0.0.1').unref();
  await once(provider, 'listening');

  const issuer = `http://127.0.0.1:${provider.address().port}`;
  const stem = `${home.folder}/.hermes/mcp-tokens/hosted`;
  const expired = JSON.stringify({ access_token: 'expired', refresh_token: 'first-refresh', token_type: 'Bearer', expires_at: 1, hermes_issuer: issuer });
  home.writeServers({ hosted: { url: `${issuer}/mcp`, auth: 'oauth' } });
  mkdirSync(`${home.folder}/.hermes/mcp-tokens`);
  writeFileSync(`${stem}.meta.json`, JSON.stringify({ issuer, authorization_endpoint: `${issuer}/authorize`, token_endpoint: `${issuer}/token` }));
  writeFileSync(`${stem}.client.json`, JSON.stringify({ client_id: 'client', redirect_uris: ['http://127.0.0.1/callback'], issuer }));

  return {
    expire: () => writeFileSync(`${stem}.json`, expired),
    /** Throws unless the file is the old one or the new one, whole. */
    isRenewed() {
      const text = readFileSync(`${stem}.json`, 'utf8');
      if (text === expired) return false;
      const { access_token: access, refresh_token: refresh } = JSON.parse(text);
      if (access !== 'renewed' || refresh !== 'renewed-refresh') throw new Error(`Neither the old tokens nor the new: ${text}`);
      return true;
    },
  };
}

/** A config of some size, and what `disable first` makes of it. */
export function configPair() {
  const rest = Array.from({ length: 100 }, (_, index) => `  server${index}: {command: 'true', enabled: false} # number ${index}\n`).join('');
  const withSwitch = (isOn) => `mcp_servers:\n  first:\n    command: 'true'\n    enabled: ${isOn}\n${rest}`;
  return { before: withSwitch(true), after: withSwitch(false) };
}
