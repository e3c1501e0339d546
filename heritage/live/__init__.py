"""A lesson that a teacher leads from the projector, with phones following."""
