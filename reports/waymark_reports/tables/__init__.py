"""The tables, and their forms in LaTeX and Markdown."""
