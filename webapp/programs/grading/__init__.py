"""Grade a class: find each student's program, run the checker on it, and write the grades."""
