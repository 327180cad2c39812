// A real oidc-provider, with its own login and consent pages, and at /mcp the fixture server behind its tokens.
//
//   --lifetime=SECONDS   of an access token
//
// The clients "basic" and "post" may use their credentials alone, with the secret "a+planted secret".
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { options, record } from '../fixtures/options.mjs';
import { answerMcp, json } from '../fixtures/plainhttp.mjs';

function makeProvider(origin) {
  const lifetime = Number(options.lifetime ?? 3600);
  const provider = new Provider(origin, {
    cookies: { keys: ['for tests only'] },
    clientDefaults: { id_token_signed_response_alg: 'RS256' },
    clients: ['basic', 'post'].map((method) => ({
      client_id: method,
      client_secret: 'a+planted secret',
      token_endpoint_auth_method: `client_secret_${method}`,
      grant_types: ['client_credentials'],
      response_types: [],
    })),
    clockTolerance: 0,
    rotateRefreshToken: true,
    ttl: { AccessToken: lifetime, ClientCredentials: lifetime },
    features: {
      clientCredentials: { enabled: true },
      registration: { enabled: true },
      revocation: { enabled: true },
      deviceFlow: { enabled: true },
      resourceIndicators: { enabled: true, getResourceServerInfo: () => ({ scope: 'notes:read', accessTokenFormat: 'opaque' }) },
    },
  });
  provider.on('grant.success', ({ oidc, body }) => record({ granted: oidc.params.grant_type, secrets: [body.access_token, body.refresh_token, oidc.params.code, oidc.params.code_verifier, oidc.params.device_code] }));
  provider.on('grant.revoked', () => record({ revoked: true }));
  return provider;
}

let provider;
createServer(async (request, response) => {
  const origin = `http://${request.headers.host}`;
  provider ??= makeProvider(origin);
  if (request.url === '/.well-known/oauth-protected-resource/mcp') {
    json(response, 200, { resource: `${origin}/mcp`, authorization_servers: [origin], scopes_supported: ['notes:read'] });
  } else if (request.url !== '/mcp') {
    // Its pages would fetch a font from the internet.
    response.setHeader('Content-Security-Policy', "default-src 'self' 'unsafe-inline'");
    provider.callback()(request, response);
  } else if (request.method !== 'POST') {
    response.writeHead(405).end();
  } else {
    const bearer = request.headers.authorization?.slice('Bearer '.length);
    const token = await provider.AccessToken.find(bearer) ?? await provider.ClientCredentials.find(bearer);
    if (token?.aud === `${origin}/mcp` && token.scopes.has('notes:read')) await answerMcp(JSON.parse(await text(request)), request, response);
    else json(response, 401, {}, { 'WWW-Authenticate': 'Bearer error="invalid_token"' });
  }
}).listen(0, '127.0.0.1');
