"""The semantic token types and modifiers. All are standard LSP, so every theme has a colour for them."""

TYPES = (
    "namespace struct class interface enum enumMember type typeParameter function method property variable parameter"
    " macro decorator"
).split()
MODIFIERS = "declaration readonly static deprecated defaultLibrary".split()
