"""A FastMCP server behind FastMCP's own authorization server, which approves at once. Its argument is the port."""

import sys

from fastmcp import FastMCP
from fastmcp.server.auth.providers.in_memory import InMemoryOAuthProvider
from mcp.server.auth.settings import ClientRegistrationOptions, RevocationOptions

port = int(sys.argv[1])
provider = InMemoryOAuthProvider(
    base_url=f"http://127.0.0.1:{port}",
    client_registration_options=ClientRegistrationOptions(enabled=True),
    revocation_options=RevocationOptions(enabled=True),
)
server = FastMCP("notes", auth=provider)


@server.tool
def add(a: int, b: int) -> int:
    """Adds two numbers."""
    return a + b


@server.tool
def erase_notes() -> str:
    """Erases every note."""
    return "erased"


server.run(transport="http", host="127.0.0.1", port=port, show_banner=False, log_level="error")
