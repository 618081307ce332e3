import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { armVersionsOf, type Differences, parseNamespace } from "../../policies/catalog/arm-versions";
import index from "../../policies/catalog/generated/arm/index.json";
import { versionSet } from "../../tools/arm-catalog/compact";
import { ARM_GENERATED, armFiles } from "../../tools/arm-catalog/generate";
import pinned from "../../tools/arm-catalog/source.json";
import { PROJECT_ROOT } from "../../tools/catalog/releases";

const [OLD, PREVIEW, STABLE] = ["2023-01-01", "2024-01-01-preview", "2024-01-01"];

const text = { $type: "StringType" };
const any = { $type: "AnyType" };
const listOf = (itemType: object) => ({ $type: "ArrayType", itemType });
const oneOf = (...words: string[]) => ({
  $type: "UnionType",
  elements: words.map((value) => ({ $type: "StringLiteralType", value })),
});
const members = (types: Record<string, object>, readOnly: string[] = []): any =>
  Object.fromEntries(
    Object.entries(types).map(([key, type]) => [key, { type, flags: readOnly.includes(key) ? 2 : 1 }]),
  );
const object = (types: Record<string, object>, readOnly?: string[]) => ({
  $type: "ObjectType",
  name: "Thing",
  properties: members(types, readOnly),
});
const mapOf = (additionalProperties: object) => ({ ...object({}), additionalProperties });
const kinds = (elements: Record<string, object>) => ({
  $type: "DiscriminatedObjectType",
  name: "Thing",
  discriminator: "Kind",
  baseProperties: members({ shared: text }),
  elements,
});
const resource = (name: string, body: object, writableScopes = 8) => ({
  $type: "ResourceType",
  name,
  body,
  writableScopes,
});

/** Writes nested definitions as the list of a `types.json`. */
function typesJson(...resources: object[]): string {
  const definitions = [...resources];
  const written: string[] = [];
  for (const definition of definitions) {
    const refer = (key: string, value: any) => {
      if (key === "" || !value?.$type) return value;
      if (!definitions.includes(value)) definitions.push(value);
      return { $ref: `#/${definitions.indexOf(value)}` };
    };
    written.push(JSON.stringify(definition, refer));
  }
  return `[${written.join()}]`;
}

function generate(files: Record<string, string>): Map<string, string> {
  const checkout = fs.mkdtempSync(join(tmpdir(), "arm-"));
  try {
    for (const [path, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(checkout, "generated", path)), { recursive: true });
      fs.writeFileSync(join(checkout, "generated", path), content);
    }
    return armFiles(checkout, "made up");
  } finally {
    fs.rmSync(checkout, { recursive: true });
  }
}

const fileOf = (files: Map<string, string>, name: string) => JSON.parse(files.get(`${ARM_GENERATED}/${name}.json`)!);

/** One type's differences, generated and read back. */
function differencesOf(bodies: Record<string, object>): Differences | undefined {
  const files = Object.entries(bodies).map(([version, body]) => [
    `shop/contoso.shop/${version}/types.json`,
    typesJson(resource(`Contoso.Shop/carts@${version}`, body)),
  ]);
  const file = fileOf(generate(Object.fromEntries(files)), "contoso.shop");
  return parseNamespace("contoso.shop", file).get("contoso.shop/carts")!.body;
}

const lines = (differences: Differences | undefined, above = ""): string[] =>
  [...(differences ?? [])].flatMap(([key, { lacking, inner }]) => [
    ...(lacking.length > 0 ? [`${above}${key} not in ${lacking.join()}`] : []),
    ...lines(inner, `${above}${key}.`),
  ]);

test.each<[string, object, object, string[]]>([
  ["a dropped property", object({ a: text, b: text }), object({ a: text }), [`b not in ${STABLE}`]],
  ["an added property", object({ a: text }), object({ a: text, b: text }), [`b not in ${PREVIEW}`]],
  [
    "nothing inside a dropped object",
    object({ a: text, b: object({ c: text }) }),
    object({ a: text }),
    [`b not in ${STABLE}`],
  ],
  ["nothing for a respelt name", object({ "max-Size": text }), object({ maxSize: text }), []],
  ["nothing for a read-only property", object({ a: text, b: text }, ["b"]), object({ a: text }), []],
  ["a property that became read-only", object({ a: text }), object({ a: text }, ["a"]), [`a not in ${STABLE}`]],
  ["nothing for the resource's address", object({ a: text, name: text }), object({ a: text }), []],
  ["nothing where an object became untyped", object({ a: object({ b: text }) }), object({ a: any }), []],
  ["nothing where an object became free-form", object({ a: object({ b: text }) }), object({ a: object({}) }), []],
  [
    "a property of a list's members",
    object({ a: listOf(object({ b: text, c: text })) }),
    object({ a: listOf(object({ b: text })) }),
    [`a.c not in ${STABLE}`],
  ],
  [
    "a property of a map's values",
    object({ a: mapOf(object({ b: text, c: text })) }),
    object({ a: mapOf(object({ b: text })) }),
    [`a.*.c not in ${STABLE}`],
  ],
  [
    "a dropped value and no added one",
    object({ a: oneOf("X", "Y") }),
    object({ a: oneOf("X", "Z") }),
    [`a=y not in ${STABLE}`],
  ],
  ["nothing where an enumeration became text", object({ a: oneOf("X") }), object({ a: text }), []],
  [
    "a dropped kind, and a property that one kind drops and another keeps",
    kinds({ A: object({ p: text }), B: object({ p: text }), C: object({ p: text }) }),
    kinds({ A: object({ p: text }), B: object({}) }),
    [`kind=b.p not in ${STABLE}`, `kind=c not in ${STABLE}`],
  ],
])("records %s", (_, preview, stable, expected) => {
  expect(lines(differencesOf({ [PREVIEW]: preview, [STABLE]: stable }))).toEqual(expected);
});

test("follows an object that contains itself to any depth", () => {
  const tree = (own: Record<string, object>) => {
    const node = object(own);
    Object.assign(node.properties, members({ children: listOf(node) }));
    return object({ root: node });
  };
  const root = differencesOf({ [OLD]: tree({}), [PREVIEW]: tree({ b: text }), [STABLE]: tree({}) })?.get("root")?.inner;
  expect(root?.get("b")?.lacking).toEqual([OLD, STABLE]);
  expect(root?.get("children")?.inner).toBe(root);
});

test("joins the services of a namespace, and keeps only what can be deployed at a dated version", () => {
  const body = object({ a: text });
  const files = generate({
    [`shop_0/contoso.shop/${STABLE}/types.json`]: typesJson(resource(`Contoso.Shop/carts@${STABLE}`, body)),
    [`shop_0/contoso.shop/${STABLE}/types.md`]: "Not JSON",
    [`shop_1/contoso.shop/${PREVIEW}/types.json`]: typesJson(
      resource(`contoso.shop/Carts@${PREVIEW}`, body),
      resource(`Contoso.Shop/carts/items@${PREVIEW}`, body),
      resource(`Contoso.Shop/reports@${PREVIEW}`, body, 0),
    ),
    "mail/contoso.mail/v1/types.json": typesJson(resource("Contoso.Mail/boxes@v1", body)),
  });
  expect(fileOf(files, "index")).toEqual({ source: "made up", namespaces: ["contoso.shop"] });
  expect(fileOf(files, "contoso.shop")).toEqual({
    versions: [PREVIEW, STABLE],
    types: { carts: "0-1", "carts/items": "0" },
    objects: {},
  });
});

test("refuses a checkout without definitions, and a definition that is missing", () => {
  expect(() => generate({ "index.md": "" })).toThrow("holds no type definitions");
  const broken = typesJson(resource(`Contoso.Shop/carts@${OLD}`, { $ref: "#/7" }));
  expect(() => generate({ [`shop/contoso.shop/${OLD}/types.json`]: broken })).toThrow("refers to #/7");
});

test("refuses a checkout at another commit than the pinned one", () => {
  const checkout = fs.mkdtempSync(join(tmpdir(), "arm-"));
  try {
    const git = (...words: string[]) => spawnSync("git", ["-C", checkout, ...words]);
    git("init");
    git("-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--allow-empty", "--no-gpg-sign", "-m", "a");
    const words = [require.resolve("tsx/cli"), "tools/arm-catalog/main.ts", checkout];
    const { status, stderr } = spawnSync(process.execPath, words, { cwd: PROJECT_ROOT, encoding: "utf8" });
    expect(stderr).toContain(`Check out ${pinned.commit}`);
    expect(status).toBe(1);
  } finally {
    fs.rmSync(checkout, { recursive: true });
  }
});

test("writes runs of versions as ranges", () => {
  expect([[], [4], [0, 1, 2, 5, 7, 8]].map(versionSet)).toEqual(["-", "4", "0-2,5,7-8"]);
});

describe("the committed data", () => {
  test("comes from the pinned commit, and has a file for each namespace and no other", () => {
    expect(index.source).toContain(pinned.commit);
    const files = fs.readdirSync(join(PROJECT_ROOT, ARM_GENERATED));
    expect(files.sort()).toEqual(["index", ...index.namespaces].map((name) => `${name}.json`).sort());
  });

  test("is found in any letter case, and under no name that it does not list", () => {
    expect(armVersionsOf("MICROSOFT.Storage/storageaccounts")?.versions).toContain("2024-01-01");
    for (const name of ["index/x", "../index", "Microsoft.Storage/constructor", ""]) {
      expect(armVersionsOf(name)).toBeUndefined();
    }
  });
});
