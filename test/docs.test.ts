import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { rules } from "../policies/rules";

const PROJECT_ROOT = join(__dirname, "..");

const pages = [
  "README.md",
  ...readdirSync(join(PROJECT_ROOT, "docs"), { recursive: true }).map((file) => `docs/${file}`),
]
  .filter((file) => file.endsWith(".md"))
  .map((file) => join(PROJECT_ROOT, file));

const anchorsOf = (file: string) =>
  [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between pages leads somewhere", () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the README lists every policy with its default level", () => {
  const rows = readFileSync(pages[0]!, "utf8").matchAll(/^\| \[([\w-]+)\]\(docs\/policies\/.*?\| (\w+)/gm);
  expect([...rows].map(([, name, level]) => `${name} ${level}`).sort()).toEqual(
    rules.map(({ name, level }) => `${name} ${level}`).sort(),
  );
});
