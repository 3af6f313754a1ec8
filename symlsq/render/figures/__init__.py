"""The two ways to draw a figure: matplotlib, and pgfplots inside a LaTeX file."""
