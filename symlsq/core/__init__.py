"""Problems, inner products, solutions, cases, statistics and the model search."""
