// Runs the command in a thread that stays loaded. A process would spend most of its time on loading modules.
const { join } = require("node:path");
const { MessageChannel, receiveMessageOnPort, Worker } = require("node:worker_threads");

/** Jest's own timeout cannot end a call that blocks. */
const TIMEOUT = 120_000;

/** By the file that exports `run`. */
const threads = new Map();

function startThread(program) {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(join(__dirname, "command-thread.js"), {
    execArgv: program.endsWith(".ts") ? ["--require", require.resolve("tsx/cjs")] : [],
    workerData: { program, port: port2, answered },
    transferList: [port2],
    // The thread replaces both streams, so Node.js must not forward them.
    stdout: true,
    stderr: true,
  });
  worker.unref();
  return { worker, port, answered };
}

/** Waits for the command to end, as `spawnSync` does. */
exports.runCommand = (program, args, { cwd, input }) => {
  if (!threads.has(program)) threads.set(program, startThread(program));
  const { worker, port, answered } = threads.get(program);
  // A thread has no working folder of its own.
  const home = process.cwd();
  process.chdir(cwd);
  Atomics.store(answered, 0, 0);
  port.postMessage({ args, input });
  Atomics.wait(answered, 0, 0, TIMEOUT);
  process.chdir(home);

  const { result, error = `It did not end within ${TIMEOUT} ms.` } = receiveMessageOnPort(port)?.message ?? {};
  if (result) return result;
  threads.delete(program);
  worker.terminate();
  throw new Error(`The command crashed on: ${args.join(" ")}\n${error}`);
};
