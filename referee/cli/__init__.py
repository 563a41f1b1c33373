"""The `referee` command, and the launcher."""
