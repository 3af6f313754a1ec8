"""Building the site, and serving it."""
