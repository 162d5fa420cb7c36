"""The items, one class each, by family. docs/extending.md has the recipe for another."""
