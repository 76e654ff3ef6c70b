"""Cells → entries: what a sheet's rows and columns mean, and the words in them."""
