"""Preparing missions: finding their faults, playing them many times, and generating them."""
