"""Biome and tsc, under the Node.js that builds the site."""

from builder.packages import node_modules, program, run

node_modules()
run(program("npm"), "run", "--silent", "lint")
