import { gzipSync } from "node:zlib";
import { readConfig } from "../../cli/input/config";
import { useScratch } from "./support";

const scratch = useScratch();

const CONFIG = '{"all": "advisory"}\r\n';
const utf16 = () => Buffer.from(`\uFEFF${CONFIG}`, "utf16le");

const read = (content: string | Buffer) => readConfig(scratch.path(scratch.write("policy.json", content)));

test.each([
  ["starts with a byte-order mark", `\uFEFF${CONFIG}`],
  ["is UTF-16", utf16()],
  ["is big-endian UTF-16", utf16().swap16()],
  ["is compressed with gzip", gzipSync(CONFIG)],
])("a configuration that %s is refused, as Pulumi refuses it", (_, content) =>
  expect(read(content)).rejects.toThrow("Save it as UTF-8 without a byte-order mark"),
);

test("plain UTF-8 is read", async () => expect((await read(CONFIG)).given).toEqual({ all: "advisory" }));
