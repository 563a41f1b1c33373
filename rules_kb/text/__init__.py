"""Reading English as players type it: words, typos, numbers, names and the parts of a message."""
