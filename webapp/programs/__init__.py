"""Watch a student's own solver. Only the command line uses this: no route runs code."""
