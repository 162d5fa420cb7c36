"""Force lists, and the state of a unit: its stats, damage, heat and morale."""
