"""A draft → checks → dealing → a deck. Nothing here reads or writes a file."""
