import { stackAuditor } from "../../cli/audit/audit-stack";
import { readFleet } from "../../cli/fleet/read-fleet";
import { configFrom } from "../../cli/input/config";
import { exportOf, useScratch } from "./support";

const scratch = useScratch();
afterEach(() => jest.restoreAllMocks());

/** What reading two files writes to standard error. `audit`, `versions` and `upgrade` all read through `readFleet`. */
async function writtenTo(isTTY: boolean, TERM: string) {
  const written: string[] = [];
  const stderr = { isTTY, columns: 16, write: (text: string) => written.push(text), cursorTo() {}, clearLine() {} };
  jest.spyOn(process, "stderr", "get").mockReturnValue(stderr as any);
  jest.replaceProperty(process, "env", { ...process.env, TERM });
  scratch.write("a.json", `warning: old CLI\n${JSON.stringify(exportOf("a"))}`);
  scratch.write("b.json", exportOf("b"));
  const job = { module: "", start: stackAuditor, settings: { writesBaseline: false } };
  await readFleet(job, { paths: [scratch.folder], ownFiles: [] }, configFrom({}), new Date());
  return written;
}

const warning = expect.stringContaining("a.json: warning:");

test("a terminal shows each file on one line, which is cleared before the warnings", async () =>
  expect(await writtenTo(true, "xterm")).toEqual(["Reading 1 of 2:", "Reading 2 of 2:", "", warning]));

test.each([
  [false, "xterm"],
  [true, "dumb"],
])("a log shows no progress (terminal: %s, TERM=%s)", async (isTTY, term) =>
  expect(await writtenTo(isTTY, term)).toEqual([warning]),
);
