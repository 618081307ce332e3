// Jest loads this file once in each worker, outside the sandbox, so what it keeps serves all of that worker's test files.
// Jest has no option for the three changes to Node.js below. They only save time.
const { AsyncLocalStorage } = require("node:async_hooks");
const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");
const { runCommand } = require("./command");

const { compileFunction, createContext } = vm;

// Jest compiles each module again for every test file, which takes longer than most files' tests. A script is
// compiled once and runs in any sandbox, so each file still gets modules of its own.
const compiled = new Map();
vm.compileFunction = (code, parameters, options) => {
  if (!options?.parsingContext) return compileFunction(code, parameters, options);
  const { filename, parsingContext } = options;
  if (compiled.get(filename)?.code !== code) {
    const script = new vm.Script(`(function (${parameters}) {\n${code}\n})`, { filename, lineOffset: -1 });
    compiled.set(filename, { code, script });
  }
  return compiled.get(filename).script.runInContext(parsingContext);
};

// Jest and Pulumi's SDK each leave a storage enabled after a test file, and every later promise pays for all of them.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

module.exports = class extends TestEnvironment {
  constructor(...args) {
    // Jest would put a proxy behind the sandbox, which makes each read of a global such as `Map` slow.
    vm.createContext = () => createContext(vm.constants?.DONT_CONTEXTIFY);
    super(...args);
    vm.createContext = createContext;
    this.global.runCommand = runCommand;
  }

  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
};
