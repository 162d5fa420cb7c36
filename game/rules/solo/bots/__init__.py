"""Bots that read a book. Each answers every prompt of the solo run, and none of a dive's."""
