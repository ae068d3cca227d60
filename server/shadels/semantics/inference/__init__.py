"""The types of declarations and expressions, generic arguments and overloads."""
