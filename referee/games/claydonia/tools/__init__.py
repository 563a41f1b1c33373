"""Claydonia's calculator pages."""
