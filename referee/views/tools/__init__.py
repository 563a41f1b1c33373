"""The frame around any calculator."""
