"""The analysis steps: each a module or a package, named as the spec names it."""
