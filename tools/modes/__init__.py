"""The art and sounds of the other modes. Each module's `jobs(root)` yields named jobs for `tools.bake`."""
