"""Record a user's own program, and explain it. No route of the server runs this code.

A recorder (`python/`) writes a journal. `record.py` reads it, and nothing after that knows the
program's language. `process/` runs the recorder on the command line, and `in_sandbox.py` in
Pyodide. `checking/` judges a program, `explaining/` says why it fails, and `grading/` does both for
a class.
"""
