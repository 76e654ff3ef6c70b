"""The rules of the three modes: pure, seeded, and free of I/O."""
