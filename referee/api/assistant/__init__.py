"""`referee mcp`: the ops as the tools of an assistant, over the Model Context Protocol."""
