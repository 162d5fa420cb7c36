"""The models: making them, wounding them, and what they carry."""
