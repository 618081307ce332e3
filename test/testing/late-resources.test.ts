import { execFile } from "node:child_process";
import { readFile } from "node:fs";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { checkProgram, type Program } from "../../policies/testing";
import { add, addresses, RECORD_SET, recordSet } from "../cli/support";

const record = (name: string, options?: pulumi.CustomResourceOptions) =>
  void add(RECORD_SET, name, recordSet(name, addresses(2, 1)), options);
const late = () => record("late");
const pause = () => sleep(100);
const never = () => new Promise(() => undefined);

class Site extends pulumi.ComponentResource {
  constructor(name: string, build: (parent: Site) => Promise<unknown>) {
    super("acme:index:Site", name, { build: Object.defineProperty({}, "run", { value: build }) });
    this.registerOutputs({});
  }

  protected override initialize({ build }: any) {
    return build.run(this);
  }
}

/** The program returns nothing, and has a resource besides the late one. */
const check = (start: Program) =>
  checkProgram(() => {
    record("early");
    start();
  });

const BOTH = { findings: [{ resource: "early" }, { resource: "late" }], notes: [] };

test.each<[string, Program]>([
  ["a timer in initialize", () => new Site("site", () => pause().then(late))],
  [
    "timers in nested components",
    () => new Site("a", () => pause().then(() => new Site("b", () => pause().then(late)))),
  ],
  ["a timer in an apply", () => pulumi.output(1).apply(() => pause().then(late))],
  ["a promise that nothing awaits", () => pause().then(late)],
  ["a timer's callback", () => setTimeout(late, 100)],
  ["a file read", () => readFile(__filename, () => readFile(__filename, () => setTimeout(late, 100)))],
  ["a child process", () => execFile(process.execPath, ["-e", ""], late)],
  ["a timer, with a transform", () => setTimeout(() => record("late", { transforms: [() => undefined] }), 100)],
])("a resource that follows %s is checked", async (_, start) => {
  expect(await check(start)).toMatchObject(BOTH);
});

test("a resource that follows an HTTP request is checked", async () => {
  const server = createServer((_, response) => setTimeout(() => response.end(), 100)).listen(0, "127.0.0.1");
  await new Promise((resolve) => server.on("listening", resolve));
  const { port } = server.address() as AddressInfo;
  const result = check(() => get({ host: "127.0.0.1", port }, (response) => response.resume().on("end", late)));
  expect(await result.finally(() => server.close())).toMatchObject(BOTH);
});

test("a resource that follows a promise from outside the program is checked", async () => {
  let begin = (): void => undefined;
  const settings = new Promise<void>((resolve) => (begin = resolve)).then(pause);
  expect(await check(() => [begin(), pulumi.output(settings).apply(late)])).toMatchObject(BOTH);
});

test("an error after a timer in initialize rejects the check", async () => {
  const broken = () => pause().then(() => Promise.reject(new Error("Broken component.")));
  await expect(check(() => new Site("site", broken))).rejects.toThrow("Broken component.");
});

test("work that does not end is no pass, and does not touch a run beside it", async () => {
  let timer: NodeJS.Timeout | undefined;
  const results = await Promise.allSettled([
    check(() => new Site("site", never)),
    check(() => (timer = setTimeout(late, 600_000))),
    check(() => never().then(late)),
    check(() => [setTimeout(late, 600_000).unref(), clearTimeout(setTimeout(late, 600_000))]),
  ]);
  clearTimeout(timer);
  expect(results.map((each) => (each.status === "rejected" ? each.reason.message : each.value.notes))).toEqual([
    expect.stringContaining('still waits for `initialize` of the component "site"'),
    expect.stringContaining("still waits for a timer"),
    [expect.stringContaining("was never settled")],
    [],
  ]);
});
