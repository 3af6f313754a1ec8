// Runs compile.py under Pyodide, since only the Python that will load bytecode can write it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, flint] = process.argv.slice(2);
const pyodide = await loadPyodide();
await pyodide.loadPackage(flint, { messageCallback: () => {} });
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  // Node.js would also print the line that threw, which is all of Pyodide.
  console.error(error.message);
  process.exit(1);
}
