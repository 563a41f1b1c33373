"""A Word file as HTML. Mammoth converts it, once what Mammoth would lose or misread is written out as plain runs."""
