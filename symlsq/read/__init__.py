"""From text, tables and Python values to problems. Nothing read here is ever evaluated as code."""
