"""The entry points and the result objects that users hold."""
