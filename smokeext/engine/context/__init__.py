"""medSpaCy's ConText, with our rules and with clause edges as the edges of its scopes."""
