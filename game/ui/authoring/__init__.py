"""What map authors use: pictures of a map, and the table that reloads as they save."""
