"""Reading the text just before the cursor, where the tree is not to be trusted."""
