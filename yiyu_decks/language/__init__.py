"""Readings, homophones, variants and the clue rule. All but the lexicon's compiler is standard library."""
