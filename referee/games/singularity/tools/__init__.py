"""Singularity's calculator pages."""
