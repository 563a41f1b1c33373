"""The printed words behind each entry, found in the user's own copy of the rulebook."""
