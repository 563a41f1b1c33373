"""From a message to its reply: read it, find entries, work out what can be, and give a verdict."""
