"""How Slang types meet the requirements of interfaces."""
