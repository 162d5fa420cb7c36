"""The battle's panels, buttons and previews."""
