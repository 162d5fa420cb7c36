"""What several players share in every mode: who is here, whose go it is, and asking the others."""
