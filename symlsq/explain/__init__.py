"""A result as a list of typed steps. Steps hold values: no markup and no sentences."""
