"""A server on the official Python SDK, on stdio. It has instructions, nested schemas, a resource and a prompt."""

from typing import Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

server = MCPServer(
    "notes",
    log_level="ERROR",
    instructions="Notes are filed by “shelf”.\n\n- Add a note before you erase one.\n- Keep titles short.",
)


class Note(BaseModel):
    title: str = Field(description="One line", max_length=80)
    shelf: Literal["home", "work"] = "home"
    tags: list[str] = []
    weight: float | None = None


@server.tool()
def add_note(note: Note) -> Note:
    """Files a note, and gives it back."""
    return note


@server.tool()
def erase_note(title: str) -> str:
    """Erases a note."""
    raise ToolError(f"No note is called {title}")


@server.resource("notes://shelves")
def shelves() -> str:
    """The names of the shelves."""
    return "home, work"


@server.prompt()
def summarize(shelf: str) -> str:
    """Asks for a summary of one shelf."""
    return f"Summarize the notes on {shelf}."


server.run("stdio")
