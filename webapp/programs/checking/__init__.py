"""The one checker. It judges a program by what it returned, changed and printed.

It reads no record and no picture, and never runs in the same process as a graded program.
"""
