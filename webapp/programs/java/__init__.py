"""Record a Java program, with the user's JDK.

The helper in `mazetrace/` compiles the program as it was written, and adds calls to its class
files. Those write the same journal as the recorder of Python does.
"""
