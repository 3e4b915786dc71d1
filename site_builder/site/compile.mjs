// Compiles the sources in a zip file with Pyodide's own Python, for builds on other Pythons.
// node compile.mjs PYODIDE_FOLDER SOURCES.zip BYTECODE.zip
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder, input, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/in.zip", readFileSync(input));
pyodide.runPython(`
import importlib.util, marshal, zipfile

with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True)
            name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(name, data)
`);
writeFileSync(output, pyodide.FS.readFile("/out.zip"));
