"""The computer's H-SEC, and bots that play the agents."""
