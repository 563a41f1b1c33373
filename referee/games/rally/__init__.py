"""24/7 Rally as players meet it: its questions, URLs, screens, templates and styles."""
