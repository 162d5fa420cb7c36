"""The items, one class each, by family. docs/architecture.md has the recipe for another."""
