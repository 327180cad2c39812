"""A server on the official Python SDK, behind the SDK's authorization server. It approves at once and rotates tokens.

Its first argument is the port. With a second, a file, a renewal notes itself there and waits for another to arrive.
"""

import asyncio
import secrets
import sys
import time

import anyio
from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    OAuthAuthorizationServerProvider,
    RefreshToken,
    TokenError,
    construct_redirect_uri,
)
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.server.mcpserver import MCPServer
from mcp.shared.auth import OAuthToken

port = int(sys.argv[1])
origin = f"http://127.0.0.1:{port}"


class Provider(OAuthAuthorizationServerProvider):
    def __init__(self, race_file):
        self.clients = {}
        self.issued = {}
        self.race_file = race_file
        self.rival_arrived = asyncio.Event()
        self.renewals = 0

    def issue(self, kind, **fields):
        secret = secrets.token_urlsafe()
        self.issued[kind, secret] = kind(**{"code" if kind is AuthorizationCode else "token": secret}, **fields)
        return secret

    def tokens_for(self, client):
        owner = {"client_id": client.client_id, "scopes": []}
        return OAuthToken(
            access_token=self.issue(AccessToken, resource=f"{origin}/mcp", **owner),
            refresh_token=self.issue(RefreshToken, **owner),
            expires_in=3600,
        )

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client_info):
        self.clients[client_info.client_id] = client_info

    async def authorize(self, client, params):
        asked = params.model_dump(include={"code_challenge", "redirect_uri", "redirect_uri_provided_explicitly"})
        code = self.issue(
            AuthorizationCode, client_id=client.client_id, scopes=[], expires_at=time.time() + 60, **asked
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, authorization_code):
        return self.issued.pop((AuthorizationCode, authorization_code), None)

    async def exchange_authorization_code(self, client, authorization_code):
        return self.tokens_for(client)

    async def load_refresh_token(self, client, refresh_token):
        self.renewals += 1
        if self.renewals == 2:
            self.rival_arrived.set()
        return self.issued.get((RefreshToken, refresh_token))

    async def exchange_refresh_token(self, client, refresh_token, scopes):
        if not self.issued.pop((RefreshToken, refresh_token.token), None):
            raise TokenError("invalid_grant")
        if self.race_file:
            await anyio.Path(self.race_file).touch()
            await self.rival_arrived.wait()
        return self.tokens_for(client)

    async def load_access_token(self, token):
        return self.issued.get((AccessToken, token))

    async def revoke_token(self, token):
        self.issued = {key: grant for key, grant in self.issued.items() if grant.client_id != token.client_id}


server = MCPServer(
    "notes",
    log_level="ERROR",
    auth_server_provider=Provider(sys.argv[2] if len(sys.argv) > 2 else None),
    auth=AuthSettings(
        issuer_url=origin,
        resource_server_url=f"{origin}/mcp",
        validate_token_resource=True,
        client_registration_options=ClientRegistrationOptions(enabled=True),
        revocation_options=RevocationOptions(enabled=True),
    ),
)


@server.tool()
def add(a: int, b: int) -> int:
    """Adds two numbers."""
    return a + b


server.run("streamable-http", host="127.0.0.1", port=port)
