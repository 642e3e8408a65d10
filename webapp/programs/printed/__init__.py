"""Replay and judge the maps that a program in any language has printed."""
