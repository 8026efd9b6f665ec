"""The decision: applies a policy to the timeline, and fills the result's fields."""
