"""The web front: one shared screen, and phones if they are wanted.

`table` holds the rules, and `views` and `set_up` say what each screen is told; none of them knows how it is reached.
`launch`, `routes`, `live` and `invitation` carry them over HTTP.
"""
