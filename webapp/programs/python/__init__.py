"""The recorder for Python. It adds calls to a program that observe it and change nothing."""
