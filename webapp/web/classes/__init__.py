"""Live classes. The teacher's page decides all; the server keeps its state and counts the votes."""
