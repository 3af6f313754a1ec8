"""The output formats, one to a module."""
