"""The computer players. Each is given the view of one seat and nothing else."""
