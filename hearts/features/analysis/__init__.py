"""Analyse: a hand that was played elsewhere, entered card by card for the coach's advice."""
