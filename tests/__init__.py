"""A regular package, so that `tests.postgres` is not hidden by the `tests` that a dependency installs."""
