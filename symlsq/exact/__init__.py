"""Arithmetic that is never wrong: elimination, the zero test, proven digits, rounding."""
