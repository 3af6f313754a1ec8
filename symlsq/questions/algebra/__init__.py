"""The questions about one matrix, or one set of vectors."""
