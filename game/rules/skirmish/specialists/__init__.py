"""Specialists and bosses, which are our addition to the booklet."""
