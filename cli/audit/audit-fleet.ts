import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Config } from "../input/config";
import { nameOfFile, STANDARD_INPUT } from "../input/read-text";
import { showProgress } from "../output/streams";
import { failedResult, fileAuditor, type FileResult } from "./audit-file";
import type { WorkerSettings } from "./worker";

/** Each thread loads the rules and the catalog anew, which takes time and memory. */
const MOST_THREADS = 4;
const FILES_THAT_REPAY_A_THREAD = 16;

/** Audits one file at a time. */
interface Lane {
  audit(file: string): Promise<FileResult>;
  close?(): Promise<unknown>;
}

class ThreadLane implements Lane {
  private worker?: Worker;

  constructor(private readonly settings: WorkerSettings) {}

  async audit(file: string): Promise<FileResult> {
    this.worker ??= new Worker(require.resolve("./worker"), { workerData: this.settings });
    this.worker.postMessage(file);
    try {
      const [result] = (await once(this.worker, "message")) as [FileResult];
      return result;
    } catch (error) {
      // The thread has ended, as when it runs out of memory. The next file gets a new one.
      this.worker = undefined;
      return failedResult(file, error);
    }
  }

  async close(): Promise<unknown> {
    return this.worker?.terminate();
  }
}

function lanesFor(files: readonly string[], { given, rules }: Config, now: Date): Lane[] {
  const threads = Math.min(availableParallelism(), MOST_THREADS, Math.floor(files.length / FILES_THAT_REPAY_A_THREAD));
  // Only the main thread has standard input.
  if (threads < 2 || files.includes(STANDARD_INPUT)) return [{ audit: fileAuditor(rules, now) }];
  return Array.from({ length: threads }, () => new ThreadLane({ config: given, now }));
}

/** The result of each file, in their order. No thread holds more than one file's state at a time. */
export async function auditFleet(files: readonly string[], config: Config, now: Date): Promise<FileResult[]> {
  const results = new Array<FileResult>(files.length);
  const queue = files.entries();
  const work = async (lane: Lane): Promise<void> => {
    for (const [at, file] of queue) {
      showProgress(`Reading ${at + 1} of ${files.length}: ${nameOfFile(file)}`);
      results[at] = await lane.audit(file);
    }
    await lane.close?.();
  };
  await Promise.all(lanesFor(files, config, now).map(work));
  showProgress("");
  return results;
}
