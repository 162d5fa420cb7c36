"""The rules of signature actions, perks and loot, one class each. docs/architecture.md has the recipe."""
