"""The powers' pages."""
