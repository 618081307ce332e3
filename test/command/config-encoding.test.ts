import { gzipSync } from "node:zlib";
import { readConfig } from "../../cli/input/config";
import { useScratch } from "./support";

const scratch = useScratch();
afterEach(() => jest.restoreAllMocks());

const CONFIG = '{"all": "advisory"}\r\n';
const utf16 = () => Buffer.from(`\uFEFF${CONFIG}`, "utf16le");

async function warningFor(content: string | Buffer) {
  const stderr = jest.spyOn(process.stderr, "write").mockReturnValue(true);
  const { given } = await readConfig(scratch.path(scratch.write("policy.json", content)));
  expect(given).toEqual({ all: "advisory" });
  return stderr.mock.calls.join("");
}

test.each([
  ["starts with a byte-order mark", `\uFEFF${CONFIG}`],
  ["is UTF-16", utf16()],
  ["is UTF-16", utf16().swap16()],
  ["is compressed with gzip", gzipSync(CONFIG)],
])("a configuration that %s is used, with a warning", async (cause, content) => {
  expect(await warningFor(content)).toMatch(
    new RegExp(`policy.json: warning: it ${cause}, so Pulumi will refuse it .* Save it as plain UTF-8`),
  );
});

test("plain UTF-8 draws no warning", async () => expect(await warningFor(CONFIG)).toBe(""));
