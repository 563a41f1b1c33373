"""The calculators' pages. `<game>.VIEWS` maps each op to a function that takes a `ToolPage`."""
