"""An optional step after the clauses: groups them into predicates, each with its verbs, arguments and condition."""
