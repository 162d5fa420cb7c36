"""The widgets and helpers that every mode shares."""
