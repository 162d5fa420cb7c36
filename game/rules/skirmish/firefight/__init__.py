"""The firefight moves and Take a Hit (C29-C42): a house rule, always on in the campaign."""
