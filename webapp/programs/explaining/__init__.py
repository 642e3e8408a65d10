"""Say why a program failed, from its record and from more runs. This never changes a verdict."""
