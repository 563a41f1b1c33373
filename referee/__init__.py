"""Around the core: asking with a table's rulings, the command line, the table store and export."""

import os

# Our matrices are small, and BLAS's idle threads would spin on the cores that other phones need.
# NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
