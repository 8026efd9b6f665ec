"""Tables and plots for a paper: any number of systems on one answer key."""
