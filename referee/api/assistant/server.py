"""The protocol, over standard input and output. Only this module needs the optional SDK."""

import json
from importlib.metadata import version
from typing import Any

import anyio
from anyio import CapacityLimiter, to_thread
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.shared.exceptions import MCPError

from calculators.core.inputs import quoted
from calculators.core.refusals import RefusedError
from referee.api.assistant.tools import INSTRUCTIONS, TOOLS, Tool
from referee.api.caller import Caller
from referee.table.database import StoreError

_READ_ONLY = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)


def _listed(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name, title=tool.title, description=tool.description, input_schema=tool.schema, annotations=_READ_ONLY
    )


def _result(tool: Tool, arguments: dict[str, Any], key: str | None) -> types.CallToolResult:
    """Run a tool. The key is checked for each call, so that revoking it counts at once."""
    try:
        reply = tool.run(arguments, Caller.with_key(key))
    except StoreError as error:
        return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
    except ValueError as error:
        # An assistant knows an input by its key, and not by the label that players see.
        faults = RefusedError.of(error, tool.input).faults
        text = "\n".join(f"{each.field}: {each.message}" if each.field else each.message for each in faults)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)
    text = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
    return types.CallToolResult(content=[types.TextContent(text=text)])


def server_for(key: str | None) -> Server[Any]:
    """Return the server of the tools, which follows the table of this read-only key, if there is one."""
    one_at_a_time = CapacityLimiter(1)

    async def list_tools(_: ServerRequestContext[Any], __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listed(tool) for tool in TOOLS.values()])

    async def call_tool(_: ServerRequestContext[Any], call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in TOOLS:
            raise MCPError(types.INVALID_PARAMS, f"{quoted(call.name)} is unknown; the tools are {', '.join(TOOLS)}")
        return await to_thread.run_sync(_result, TOOLS[call.name], call.arguments or {}, key, limiter=one_at_a_time)

    return Server(
        "table-referee",
        title="Table Referee",
        version=version("table-referee"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve(key: str | None) -> None:
    """Serve until standard input ends. Meanwhile the SDK sends anything else that is printed to standard error."""

    async def run() -> None:
        server = server_for(key)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(run)
