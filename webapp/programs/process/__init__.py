"""Run the recorder in a child process, for the command line."""
