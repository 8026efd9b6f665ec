"""Step 6: apply a policy to the timeline."""
