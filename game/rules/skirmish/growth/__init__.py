"""The rules of signature actions, perks and loot, one class each. docs/extending.md has the recipe."""
