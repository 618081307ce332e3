// Pulumi ends a program when Node.js has nothing left to do. A test runner is never idle, so this follows only the
// work that the program has started.
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import type { Resource } from "@pulumi/pulumi";
import type { Sdk } from "./sdk";

/** Node.js's names for the work that ends by itself. Sockets are left out: the SDK keeps some open for transforms. */
const OPERATIONS: Partial<Record<string, string>> = {
  Timeout: "a timer",
  Immediate: "a timer",
  FSREQCALLBACK: "a file operation",
  FSREQPROMISE: "a file operation",
  PROCESSWRAP: "a child process",
  GETADDRINFOREQWRAP: "a DNS query",
  HTTPCLIENTREQUEST: "an HTTP request",
};

interface Operation {
  readonly description: string;
  readonly handle: { hasRef?(): boolean };
}

/** What a program has started and not finished. Any of it may still create a resource. */
export class PendingWork {
  private readonly context = new AsyncLocalStorage<true>();
  private readonly promises = new Set<number>();
  private readonly operations = new Map<number, Operation>();
  private readonly initializing = new Map<Resource, string>();

  private readonly hook = createHook({
    init: (id, type, _, handle) => {
      if (!this.context.getStore()) return;
      const description = OPERATIONS[type];
      if (description) this.operations.set(id, { description, handle });
      if (type === "PROMISE") this.promises.add(id);
    },
    promiseResolve: (id) => this.promises.delete(id),
    destroy: (id) => this.operations.delete(id),
  });

  /** `fail` gets the error of a component's `initialize`. */
  constructor(private readonly fail: (error: unknown) => void) {}

  follow<Result>(program: () => Result): Result {
    this.hook.enable();
    return this.context.run(true, program);
  }

  /** Call it while the resource is being constructed. */
  followResource(resource: Resource & { readonly __data?: Promise<unknown> }, name: string): void {
    this.initializing.set(resource, name);
    // Once its constructor has run, a component has the promise of `initialize` in `__data`.
    Promise.resolve()
      .then(() => resource.__data)
      .then(() => this.initializing.delete(resource), this.fail);
  }

  stop(): void {
    this.hook.disable();
    this.context.disable();
  }

  /** In words, one thing that has certainly not finished. */
  get unfinished(): string | undefined {
    const [name] = this.initializing.values();
    if (name !== undefined) return `\`initialize\` of the component "${name}"`;
    return [...this.operations.values()].find(({ handle }) => handle.hasRef?.() ?? true)?.description;
  }

  /** A promise that waits for nothing of the above may wait for the test, or may never be settled. */
  get hasOpenPromise(): boolean {
    return this.promises.size > 0;
  }
}

// An error inside an `apply` surfaces only as an unhandled rejection, so the runs in progress listen for those.

interface Watcher {
  /** Node.js calls a listener in the context of the rejected promise, which tells whose it is. */
  readonly isCurrent: () => boolean;
  readonly fail: (error: unknown) => void;
}

const watchers = new Set<Watcher>();

function listener(error: unknown): void {
  const owner = [...watchers].find(({ isCurrent }) => isCurrent());
  if (owner) owner.fail(error);
  // A rejection from elsewhere must still end a process in which nothing else listens.
  else if (process.listenerCount("unhandledRejection") === 1) throw error;
}

/** Hands the current run's unhandled rejections to `fail`. Gives the function that stops it. */
export function watchRejections(sdk: Sdk, fail: Watcher["fail"]): () => void {
  const run = sdk.currentRun();
  const watcher = { isCurrent: () => sdk.currentRun() === run, fail };
  if (watchers.size === 0) process.on("unhandledRejection", listener);
  watchers.add(watcher);
  return () => {
    watchers.delete(watcher);
    if (watchers.size === 0) process.off("unhandledRejection", listener);
  };
}
