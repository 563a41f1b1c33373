"""A fight to the death in NumPy, knowing nothing of readings or wording. `solver.solve` is the way in."""
