"""The dive's panels, buttons and previews."""
