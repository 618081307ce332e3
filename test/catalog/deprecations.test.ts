import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { propertyAt } from "../../policies/catalog/shapes";
import { inputsOf } from "../../policies/catalog/type-in-release";
import { resolveType } from "../../policies/facts/store";
import { noDeprecated } from "../../policies/rules/no-deprecated";
import { factsOfKind, perType } from "../support/facts";
import { NO_HORIZON, runPack } from "../support/pack";
import { missingFromSdk } from "../support/sdk";

// The installed typings are read here by patterns, so that a fault in the generator cannot hide itself.
const SDK = dirname(require.resolve("@pulumi/azure/package.json"));
const read = (file: string) => readFileSync(join(SDK, file), "utf8");
const objects = read("types/input.d.ts");

const classes = readdirSync(SDK, { recursive: true, encoding: "utf8" })
  .filter((file) => /^\w+[\\/]\w+\.js$/.test(file))
  .flatMap((file) => {
    const code = read(file);
    const token = /__pulumiType = '([^']+)'/.exec(code)?.[1];
    return token ? [{ token, code, typings: read(file.replace(/js$/, "d.ts")) }] : [];
  });

function bodyOf(text: string, from: number, head: string, indent: string) {
  const start = text.indexOf(`interface ${head} {`, from);
  return text.slice(start, text.indexOf(`\n${indent}}`, start));
}

/** For each tagged input in an interface or below it, inputs that set only that one. */
function taggedInputs(body: string): object[] {
  return [...body.matchAll(/(\/\*\*(?:(?!\*\/).)*\*\/\s*)?\b(\w+)\??: (pulumi\.Input<[^;]*);/gs)].flatMap(
    ([, doc = "", name, type]) => {
      if (doc.includes("@deprecated")) return { [name!]: "set" };
      const [, module, object] = /inputs\.(\w+)\.(\w+)/.exec(type!) ?? [];
      if (!object) return [];
      const inner = taggedInputs(bodyOf(objects, objects.indexOf(`namespace ${module} {`), object, "    "));
      return inner.map((inputs) => ({ [name!]: type!.includes("[]") ? [inputs] : inputs }));
    },
  );
}

test("every input that the classic SDK tags as deprecated is reported, unless it stays and only a replacement cures it", async () => {
  const resources = classes.flatMap(({ token, typings }) =>
    taggedInputs(bodyOf(typings, 0, `${token.split(":")[2]}Args`, "")).map((inputs) => ({
      type: token,
      name: `${token}${JSON.stringify(inputs)}`,
      inputs,
    })),
  );
  expect(resources.length).toBeGreaterThan(100);
  const { violations } = await runPack(noDeprecated, resources);
  const reported = violations.filter(({ message }) => message.startsWith("[deprecated-input]"));
  const names = new Set(reported.map(({ resource }) => resource));
  expect(resources.filter(({ name }) => !names.has(name)).map(({ inputs }) => inputs)).toEqual([
    { networkProfileId: "set" },
    { hubProfile: "set" },
  ]);
});

test("every type that the classic SDK tags as deprecated is reported, unless it stays and only a replacement cures it", async () => {
  const tagged = classes.filter(({ typings }) => /@deprecated .*\n \*\/\nexport declare class/.test(typings));
  expect(tagged.length).toBeGreaterThan(20);
  const resources = tagged.map(({ token }) => ({ type: token, name: token, inputs: { location: "westeurope" } }));
  const curable = tagged.filter(({ token }) => token !== "azure:storage/zipBlob:ZipBlob");
  expect((await runPack(noDeprecated, resources)).found).toEqual(
    curable.map(({ token }) => `${token} deprecated-type`),
  );
});

test("curated rows name inputs that the SDKs deprecate", () => {
  const references = perType(factsOfKind("deprecated-input"));
  expect(references.filter(({ type, path }) => !propertyAt(inputsOf(resolveType(type)), path)?.deprecated)).toEqual([]);
});

test("curated types and successors exist", () => {
  const types = factsOfKind("deprecated-type").flatMap(({ types, use }) => [
    ...types,
    ...use.map(({ token }) => token),
  ]);
  expect(missingFromSdk(types.map((type) => ({ type })))).toEqual([]);
});

test("curated successors have an alias exactly where the SDK has one", () => {
  for (const { types, use } of factsOfKind("deprecated-type")) {
    for (const { token, aliased } of use) {
      const { code } = classes.find((each) => each.token === token)!;
      expect([token, code.includes(`{ type: "${types[0]}" }`)]).toEqual([token, aliased]);
    }
  }
});

test.each([
  ["azure-native:dbformariadb:Server", "3.28.0", ["deprecated-type"]],
  ["azure-native:network:FrontDoor", "2.92.3", ["deprecated-type"]],
  ["azure-native:dbforpostgresql:SingleServer", "3.28.0", ["deprecated-type"]],
  ["azure-native:dbforpostgresql:Server", "3.28.0", []],
  ["azure-native:dbformysql:Server", "2.92.3", []],
])("the native type of a retired service is reported, and its successor is not: %s", async (type, version, found) => {
  expect(
    (await runPack(noDeprecated, { type, version, inputs: { resourceGroupName: "app" } }, NO_HORIZON)).found,
  ).toEqual(found);
});
