"""Singularity on the Tonight page, and tonight's game under its calculators."""
