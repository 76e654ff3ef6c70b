"""The layouts of word cards and skill cards, as plain shapes."""
