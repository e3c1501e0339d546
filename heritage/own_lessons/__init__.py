"""A teacher's library: lessons that they copy, write or paste themselves."""
