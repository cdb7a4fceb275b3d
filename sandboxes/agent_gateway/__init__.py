"""The gateway, through which agents use a shop without its pages. It translates UCP, ACP and MCP to commerce rules."""
