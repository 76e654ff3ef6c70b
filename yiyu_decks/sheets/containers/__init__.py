"""Bytes → cells: one module for each kind of file. opening.py chooses among them."""
