"""Inner products, each with the generators and the target that it multiplies."""
