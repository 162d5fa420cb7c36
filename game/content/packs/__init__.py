"""Packs: a project and all that it uses, in one zip file. docs/sharing.md is their manual."""
