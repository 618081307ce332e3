// Jest's transformer. The compiler checks no types in a test run, so esbuild does the same job in far less time.
const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const { transformSync, version } = require("esbuild");

const OWN_SOURCE = readFileSync(module.filename);

module.exports = {
  getCacheKey: (source, file) =>
    createHash("sha256").update(OWN_SOURCE).update(`${version}\0${file}\0${source}`).digest("hex"),
  process: (source, file) =>
    transformSync(source, { loader: "ts", format: "cjs", target: "node20", sourcefile: file, sourcemap: "both" }),
};
