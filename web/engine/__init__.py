"""What the page asks of symlsq. It runs under Pyodide, in a worker."""
