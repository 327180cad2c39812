"""Starts Hermes as its command does, up to the point where it has registered its MCP tools, and prints those.

With a registered name and JSON arguments, it also calls that tool.
"""

import json
import sys

call = sys.argv[1:]
sys.argv = ["hermes"]

import hermes_cli.main  # noqa: F401 (importing it chooses the profile and loads .env)
from hermes_cli.config import load_config
from hermes_cli.tools_config import _get_platform_tools
from tools.mcp_tool import discover_mcp_tools, shutdown_mcp_servers
from tools.registry import registry
from toolsets import resolve_toolset, validate_toolset

discover_mcp_tools()
tools = sorted(name for name in registry.get_all_tool_names() if name.startswith("mcp_"))
config = load_config()


def tools_in(toolsets):
    return {tool for toolset in toolsets if validate_toolset(toolset) for tool in resolve_toolset(toolset)}


disabled = tools_in(config["agent"].get("disabled_toolsets") or [])
platforms = {
    platform: sorted(tools_in(_get_platform_tools(config, platform)).intersection(tools) - disabled)
    for platform in config.get("platform_toolsets") or {}
}
result = registry.dispatch(call[0], json.loads(call[1])) if call else None
print("\n" + json.dumps({"tools": tools, "platforms": platforms, "result": result}), flush=True)
shutdown_mcp_servers()
