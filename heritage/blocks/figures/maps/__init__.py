"""A map of places and routes, on coastlines with no borders."""
