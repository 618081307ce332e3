// Answers each command line with what a process would have printed, and its exit code.
const { Buffer } = require("node:buffer");
const { Readable, Writable } = require("node:stream");
const { workerData } = require("node:worker_threads");

const { program, port, answered } = workerData;

function answer(message) {
  port.postMessage(message);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

const replace = (name, value) => Object.defineProperty(process, name, { value, configurable: true });

/** Gives the function that reads what has been written. */
function capture(name) {
  const chunks = [];
  const write = (chunk, _, done) => {
    chunks.push(chunk);
    done();
  };
  replace(name, new Writable({ write }));
  return () => Buffer.concat(chunks).toString();
}

process.on("uncaughtException", (error) => answer({ error: error.stack }));

port.on("message", async ({ args, input = "" }) => {
  replace("stdin", Readable.from(Buffer.from(input)));
  const [stdout, stderr] = [capture("stdout"), capture("stderr")];
  const status = await require(program).run(args, new Date());
  answer({ result: { status, stdout: stdout(), stderr: stderr() } });
});
