"""Claydonia's powers that roll dice."""
