import { symlinkSync } from "node:fs";
import { relative, sep } from "node:path";
import { findFiles } from "../../cli/fleet/find-files";
import { useScratch } from "./support";

const scratch = useScratch();
afterEach(() => jest.restoreAllMocks());

function search(names: string[], named: string[] = []) {
  const stderr = jest.spyOn(process.stderr, "write").mockReturnValue(true);
  for (const name of names) scratch.write(name, "");
  const { files } = findFiles([scratch.folder, ...named.map((name) => scratch.path(name))], []);
  const found = files.map((file) => relative(scratch.folder, file).replaceAll(sep, "/"));
  return { found, told: stderr.mock.calls.join("").replaceAll(scratch.folder + sep, "") };
}

test("another tool's meta.yaml hides no folder", () => {
  const { found } = search(["meta.yaml", "backups/a.json", "prod/b.json"]);
  expect(found).toEqual(["backups/a.json", "prod/b.json"]);
});

test("in a copy of a file backend, only the bookkeeping is left out", () => {
  const kept = ["exports/a.json", "stacks/dev.json"];
  const others = ["meta.yaml", "stacks/dev.json.bak", "stacks/dev.json.attrs", "history/dev.json", "locks/1.json"];
  expect(search([...kept, ...others])).toEqual({ found: kept, told: "" });
});

test("files that could be exports, and links that lead nowhere, are named in one warning", () => {
  symlinkSync(scratch.path("gone"), scratch.path("linked"), "junction");
  const { found, told } = search(["a.json", "prod.json.txt", "test", "README.md", ".DS_Store", "._a.json"]);
  expect(found).toEqual(["a.json"]);
  expect(told).toMatch(/^azure-steady: warning: 3 files not read, .*: linked, prod\.json\.txt, test\. [^\n]*\n$/);
});

test("a file that is also named is read, with no warning", () => {
  expect(search(["a.json", "prod.txt"], ["prod.txt"])).toEqual({ found: ["a.json", "prod.txt"], told: "" });
});
