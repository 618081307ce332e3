// The entry of a thread that answers each file's name with the result of its job.
import { parentPort, workerData } from "node:worker_threads";
import { type Config, configFrom } from "../input/config";
import { fileReader, type Job, type Settings } from "./jobs";

export interface WorkerSettings<Name extends Job = Job> {
  readonly job: Name;
  readonly content: Config["content"];
  readonly now: Date;
  readonly settings: Settings<Name>;
}

const { job, content, now, settings } = workerData as WorkerSettings;
const readFile = fileReader(job, configFrom(content), now, settings);

parentPort?.on("message", (file: string) => {
  void readFile(file).then((result) => parentPort?.postMessage(result));
});
