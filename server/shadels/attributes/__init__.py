"""The checking phases of an attribute, attribute interfaces and the rule evaluator."""
