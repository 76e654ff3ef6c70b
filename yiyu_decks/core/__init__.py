"""The model, the column table, methods, findings and deck.json. It needs only the standard library."""
