"""The board that every mode is played on: its scene, and the markup of its parts."""
