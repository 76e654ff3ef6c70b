"""The terminal and web fronts over the rules, and the one-file bundle that holds them."""
