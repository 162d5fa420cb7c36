"""A mission for a real table, as a PDF, or for a virtual one, as an image. docs/printing.md is its manual."""
