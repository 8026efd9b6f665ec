"""What every part needs: the errors, the version and the checks on a note's inputs."""
