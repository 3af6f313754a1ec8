"""Steps as LaTeX, Markdown, text, HTML, Typst and PDF, in each language."""
