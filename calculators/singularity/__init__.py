"""Singularity: moves, the final score and setup."""
