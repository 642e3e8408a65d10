"""Check a solver on many mazes, and grade a class. Only `folder.py` starts processes."""
