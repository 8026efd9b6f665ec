"""One history as HTML, for notebooks and the review page."""
