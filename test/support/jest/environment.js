// Jest loads this file once in each worker, outside the sandbox, so what it keeps serves all of that worker's test files.
const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");
const { runCommand } = require("./command");

const compiled = new Map();

// Jest compiles each module again for every test file, which takes longer than most files' tests. A script is
// compiled once and runs in any sandbox, so each file still gets modules of its own.
const { compileFunction } = vm;
vm.compileFunction = (code, parameters, options) => {
  if (!options?.parsingContext) return compileFunction(code, parameters, options);
  const { filename, parsingContext } = options;
  if (compiled.get(filename)?.code !== code) {
    const script = new vm.Script(`(function (${parameters}) {\n${code}\n})`, { filename, lineOffset: -1 });
    compiled.set(filename, { code, script });
  }
  return compiled.get(filename).script.runInContext(parsingContext);
};

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.runCommand = runCommand;
  }
};
