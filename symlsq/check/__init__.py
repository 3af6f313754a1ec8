"""Verdicts, the catalogue of mistakes, and exercises that tell the mistakes apart."""
