"""What names mean, worked out on demand. What cannot be worked out is unknown, and spreads silently.

Names, types and constants depend on each other. The modules in that circle (`lookup`, `members`, `inheritance`,
`declared`, `generics`, `expressions`, `calls`, `conversions` and `constants`) import each other as whole modules, so
that any of them can be imported first.
"""
