"""Which globals an entry point may use, and which it surely still uses after optimising."""
