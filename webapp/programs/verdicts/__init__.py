"""Judge a solver of mazes: is its answer right, and if not, why?"""
