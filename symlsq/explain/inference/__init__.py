"""The passages that work out statistics, tests and intervals."""
