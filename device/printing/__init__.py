"""Cards to print and cut, and a rule sheet."""
