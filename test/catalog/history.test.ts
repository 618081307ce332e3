import fc from "fast-check";
import { certainDefaultOf } from "../../policies/azure/api-versions/uses";
import { entryAt, heldReleasesOf, isAliasedAt } from "../../policies/catalog/history";
import { patched } from "../../policies/catalog/history-format";
import { propertyAt } from "../../policies/catalog/shapes";
import { typeAt } from "../../policies/catalog/type-in-release";
import { resolveType } from "../../policies/facts/store";
import { type History, patchFor, type Snapshot, withReleases } from "../../tools/catalog/history";

test("a patch turns one snapshot into the other", () => {
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(
      fc.constantFrom("a", "b", "c"),
      fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.nat(1)), tie("table")),
      {
        noNullPrototype: true,
      },
    ),
  }));
  fc.assert(fc.property(table, table, (from, to) => void expect(patched(from, patchFor(from, to))).toEqual(to)));
});

describe("extending the history", () => {
  const DEFAULTS: Record<string, string> = { "3.1.0": "2020", "3.2.0": "2020", "3.3.0": "2021", "3.4.0": "2022" };
  const extend = (history: History, releases: string[]) => {
    const read: string[] = [];
    const snapshot = (version: string): Snapshot => {
      read.push(version);
      return new Map([
        ["web", { types: { App: { defaultVersion: DEFAULTS[version] } }, aliases: {}, resources: {}, objects: {} }],
      ]);
    };
    return { history: withReleases(history, releases, snapshot), read };
  };
  const of = (...releases: string[]) => extend({ releases: [], modules: new Map() }, releases).history;
  const ALL = Object.keys(DEFAULTS);

  test("it stores only the releases after which something changed", () => {
    expect(Object.keys(of(...ALL).modules.get("web") ?? {})).toEqual(["3.2.0", "3.3.0"]);
  });

  test.each([
    ["nothing new", ALL, []],
    ["a new release", ["3.1.0", "3.2.0", "3.3.0"], ["3.3.0", "3.4.0"]],
    ["a release in between", ["3.1.0", "3.2.0", "3.4.0"], ["3.2.0", "3.3.0", "3.4.0"]],
  ])("%s reads only the neighbours, and gives what a fresh start would", (_, known, read) => {
    expect(extend(of(...known), ALL)).toEqual({ history: of(...ALL), read });
  });
});

describe("the committed history", () => {
  const [OLD, NEWEST] = [[3, 2, 0] as const, heldReleasesOf("azure-native").at(-1)!];
  const type = (name: string) => resolveType(`azure-native:${name}`);

  test("has the defaults of an earlier release", () => {
    const reserved = (release: typeof NEWEST) =>
      propertyAt(typeAt(type("web:AppServicePlan"), release)?.inputs(), "reserved");
    expect(entryAt(type("web:AppServicePlan"), OLD)?.defaultVersion).toBe("2024-04-01");
    expect(reserved(OLD)?.sdkDefault).toBe(false);
    expect(reserved(NEWEST)).toMatchObject({ sdkDefault: undefined });
  });

  test("has a module that has gone, and lacks a type that came later", () => {
    expect(typeAt(type("media:MediaService"), OLD)?.inputs()?.properties.has("accountName")).toBe(true);
    expect([entryAt(type("media:MediaService"), NEWEST), entryAt(type("app:Agent"), OLD)]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("has aliases", () => {
    expect(isAliasedAt(type("network:Zone"), "azure-native:dns:Zone", OLD)).toBe(true);
    expect(isAliasedAt(type("network:Zone"), "azure-native:dns:RecordSet", OLD)).toBe(false);
  });

  test("makes a default certain only in a release that it holds", () => {
    const defaultIn = (minor: number) => certainDefaultOf(resolveType("azure-native:web:WebApp", [3, minor, 0]))?.text;
    expect([defaultIn(2), defaultIn(999)]).toEqual(["2024-04-01", undefined]);
  });
});
