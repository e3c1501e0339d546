"""Figures that explain. Each is drawn on the server, and brings its own stylesheet."""
