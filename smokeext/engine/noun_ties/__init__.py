"""What a sentence says of a noun, for readers whose terms are things that people have or lack.

Only the readers that import this package pay for it. They declare their words in the lists of
patterns/english/noun_ties.yaml, and start from `features.Describer`.
"""
