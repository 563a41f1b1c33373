"""24/7 Rally's tool pages."""
