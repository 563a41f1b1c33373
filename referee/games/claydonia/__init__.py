"""Claydonia as players meet it: its questions, URLs, screens, templates and styles."""
