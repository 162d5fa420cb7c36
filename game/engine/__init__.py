"""The parts that know no game: world, state machine, dice, odds and codec."""
