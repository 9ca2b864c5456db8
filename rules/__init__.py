"""The rules core. It is pure: no I/O, clock, global random or model."""
