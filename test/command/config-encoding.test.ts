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
  ["UTF-8", `\uFEFF${CONFIG}`],
  ["UTF-16", utf16()],
  ["big-endian UTF-16", utf16().swap16()],
])("a configuration in %s with a byte-order mark is used, with a warning", async (_, content) => {
  expect(await warningFor(content)).toMatch(
    /policy.json: warning: it has a byte-order mark, so Pulumi will refuse it .* Save it as plain UTF-8/,
  );
});

test("a gzipped one is refused", () => expect(warningFor(gzipSync(CONFIG))).rejects.toThrow("not valid UTF-8 text"));

test("plain UTF-8 draws no warning", async () => expect(await warningFor(CONFIG)).toBe(""));
