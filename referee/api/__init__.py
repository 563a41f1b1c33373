"""The ops that other programs can ask for, and batch and HTTP over them."""
