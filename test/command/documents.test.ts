import { gzipSync } from "node:zlib";
import { readStacks } from "../../cli/input/read-state";
import { readPlan } from "../../cli/explain/read-plan";
import { exportOf, useScratch } from "./support";

const scratch = useScratch();

const record = { type: "azure:dns/nsRecord:NsRecord", name: "ns", inputs: { records: ["b.hidden.", "a.hidden."] } };
const [dev, prod] = [JSON.stringify(exportOf("dev"), null, 4), JSON.stringify(exportOf("prod", [record]), null, 4)];
const plan = JSON.stringify({ steps: [], changeSummary: { same: 1 } }, null, 4);

const oneLine = (text: string) => JSON.stringify(JSON.parse(text));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const joined = (...parts: (string | Buffer)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const saved = (content: string | Buffer) => scratch.path(scratch.write("input.json", content));

test("the faults of a second stack fail the audit, with no newline after the first", () => {
  const { status, stdout } = scratch.run(["audit", "-", "--format=json"], dev + prod);
  expect([status, JSON.parse(stdout).summary.stacks]).toEqual([1, 2]);
});

type Join = (first: string, second: string) => string | Buffer;

describe.each<[string, Join]>([
  ["nothing between them", (a, b) => a + b],
  ["one line for both", (a, b) => oneLine(a) + oneLine(b)],
  ["a byte-order mark before each", (a, b) => `\uFEFF${a}\uFEFF${b}`],
  ["a UTF-16 byte-order mark before each", (a, b) => joined(utf16(a), utf16(b))],
  ["indentation", (a, b) => `${a}\n${b}`.replace(/^/gm, "\t ")],
  ["carriage returns alone", (a, b) => `${a}\n${b}`.replaceAll("\n", "\r")],
  ["a warning on the line of the second", (a, b) => `${a}\nwarning: old CLI ${b}`],
  ["a colour code before the second", (a, b) => `${a}\n\u001b[0m${oneLine(b)}`],
  ["warnings that quote broken JSON", (a, b) => `warning: got {"a": [\n${a}warning: got {"b\n${b}`],
  ["log lines", (a, b) => `{"level":"warn"}\n${a}\n{\n  "error": { "code": "Throttled" }\n}\n${b}`],
  ["a list around them", (a, b) => `[${a},${b}]`],
  ["a list around each", (a, b) => `[\n${a}\n]\nwarning: old CLI\n[${b}]`],
  ["gzip around each", (a, b) => joined(gzipSync(a), gzipSync(b))],
])("two documents with %s", (form, join) => {
  test("are two stacks", async () => {
    const warn = jest.fn();
    const stacks = await readStacks(saved(join(dev, prod)), warn);
    expect(stacks.map(({ name }) => name)).toEqual(["shop/dev", "shop/prod"]);
    expect(warn).toHaveBeenCalledTimes(/warning|colour|log|list around each/.test(form) ? 1 : 0);
  });
  test("are two previews", async () => {
    const stderr = jest.spyOn(process.stderr, "write").mockReturnValue(true);
    await expect(readPlan(saved(join(plan, plan)))).rejects.toThrow("several previews");
    stderr.mockRestore();
  });
});

test.each<[string, string | Buffer, string]>([
  [
    "a preview after a state",
    `${dev}\n${plan}`,
    "document 2 of 2 is not the output of `pulumi stack export`, but a preview",
  ],
  ["other JSON after a state", `${dev}\n{"prod": ${prod}}`, "document 2 of 2 is not"],
  ["a list with a gap", `[${dev}, null]`, "document 2 of 2 is not"],
  ["an empty list", "[]", "it is JSON, but not"],
  ["a comma between states", `${dev},${prod}`, "is not part of a complete JSON document"],
  ["a state inside a string", `${dev}\n${JSON.stringify(prod)}`, "is not part of a complete JSON document"],
  ["UTF-16 after UTF-8", joined(dev, utf16(prod)), "part of it is in another encoding"],
  ["UTF-16 without a mark after UTF-8", joined(dev, utf16(prod).subarray(2)), "UTF-16 without a byte-order mark"],
  ["text after gzip", joined(gzipSync(dev), prod), "other text after its end"],
])("audit refuses %s", (_, content, cause) => expect(readStacks(saved(content))).rejects.toThrow(cause));

test.each<[string, Buffer]>([
  ["UTF-8 after UTF-16", joined(utf16(dev), prod.padEnd(2000))],
  ["both byte orders", joined(utf16(dev), utf16(prod).swap16())],
])("the stack that is lost in a file with %s draws one warning", async (_, content) => {
  const warn = jest.fn();
  expect(await readStacks(saved(content), warn)).toMatchObject([{ name: "shop/dev" }]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("its stack is missing from this report")]]);
});

test("explain refuses a state after a preview", () =>
  expect(readPlan(saved(plan + dev))).rejects.toThrow("document 2 of 2 is not the output of `pulumi preview --json`"));

test.each([prod, oneLine(prod)])(
  "a piece of a state beside a whole one is refused unquoted, form %#",
  async (whole) => {
    const refusal = { message: expect.not.stringContaining("hidden") };
    for (let cut = 1; cut < whole.length; cut++) {
      await expect(readStacks(saved(dev + whole.slice(0, cut)))).rejects.toThrow("truncated");
      await expect(readStacks(saved(whole.slice(0, cut) + dev))).rejects.toMatchObject(refusal);
    }
    for (let cut = 1; cut <= whole.lastIndexOf('"urn"'); cut++) {
      await expect(readStacks(saved(`${dev}\n${whole.slice(cut)}`))).rejects.toMatchObject(refusal);
    }
  },
);

test("audit warns of an error message among exports", () => {
  const { status, stderr } = scratch.run(["audit", "-"], `${dev}\n\u001b[31merror: \u001b[0mno stack named 'prod'\n`);
  expect(stderr).toMatch(/^azure-steady: standard input: warning: .* its stack is missing from this report\.\n$/);
  expect(status).toBe(0);
});
