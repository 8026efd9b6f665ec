"""The coordinator's page: the work list as one HTML file that needs nothing else."""

from smokeext.screening.page.writing import write_page

__all__ = ["write_page"]
