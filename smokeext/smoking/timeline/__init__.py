"""The timeline: places the facts in time, and merges a note's repeated accounts of one history."""
