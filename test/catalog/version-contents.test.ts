// The walk over a resource's body, on made-up differences. test/rules/api-version-contents.test.ts uses the real ones.
import { type Body, readBody } from "../../policies/azure/api-versions/read-body";
import { keepsAll, lostIn } from "../../policies/azure/api-versions/contents";
import { parseNamespace } from "../../policies/catalog/arm-versions";
import type { Shape } from "../../policies/catalog/shapes";
import { parseApiVersion } from "../../policies/model/api-version";
import { UNKNOWN, type Value } from "../../policies/model/value";
import { withLosses } from "../../policies/azure/api-versions/wording";

const [OLD, PREVIEW, STABLE] = ["2023-01-01", "2024-01-01-preview", "2024-01-01"];
const stable = parseApiVersion(STABLE)!;

const { versions, body } = parseNamespace("contoso.shop", {
  versions: [OLD, PREVIEW, STABLE],
  types: { carts: "0-2 Cart" },
  objects: {
    Cart: { properties: "- Properties", sku: "- Sku" },
    Sku: { "name=gold": "2" },
    Properties: {
      added: "0",
      ancient: "1-2",
      maxsize: "2",
      acls: "- Rule",
      byname: "- Map",
      tree: "- Tree",
      steady: "- Steady",
      payment: "- Payment",
    },
    Rule: { ipv6: "2" },
    Map: { "*": "- Rule" },
    Tree: { children: "- Tree", leaf: "2" },
    Steady: { again: "- Steady", added: "0" },
    Payment: { "kind=card": "- Card", "kind=coin": "2" },
    Card: { pin: "2" },
  },
}).get("contoso.shop/carts")!;

const contents = (value: Value, syntax: Body["syntax"] = "sdk", sdk?: Body["sdk"]) => ({
  version: parseApiVersion(PREVIEW),
  described: versions,
  ...readBody({ syntax, value, sdk }, [body!]),
});

test.each<[string, Value, string[], boolean]>([
  ["what the stable version has", { added: 1, sku: { name: "Free" }, payment: { kind: "Cash", pin: 1 } }, [], true],
  ["a flattened property", { maxSize: 1 }, ["maxSize"], false],
  ["a property in its envelope", { properties: { "max-size": 1 } }, ["properties.max-size"], false],
  ["a property that neither version has", { ancient: 1 }, [], false],
  ["a value", { sku: { name: "GOLD" } }, ["sku.name"], false],
  ["a value in a list", { sku: { name: ["Free", "Gold"] } }, ["sku.name"], false],
  ["an unknown value", { sku: { name: UNKNOWN } }, [], false],
  ["a kind", { payment: { kind: "Coin" } }, ["payment.kind"], false],
  ["a property of one kind", { payment: { kind: "Card", pin: 1 } }, ["payment.pin"], false],
  ["an unknown kind", { payment: { kind: UNKNOWN } }, [], false],
  ["a property under a map's key, which is not shown", { byName: { hunter2: { ipv6: 1 } } }, ["byName[*].ipv6"], false],
  [
    "a property far down a circle",
    { tree: { children: [{ children: [{ leaf: 1 }] }] } },
    ["tree.children[*].children[*].leaf"],
    false,
  ],
  ["an unknown circle that loses nothing", { steady: UNKNOWN }, [], true],
])("%s", (_, value, lost, isKept) => {
  expect(lostIn(stable, contents(value)).map(({ name }) => name)).toEqual(lost);
  expect(keepsAll(stable, contents(value))).toBe(isKept);
});

test("only the SDK leaves the envelope out", () => {
  expect(keepsAll(stable, contents({ maxSize: 1 }, "arm"))).toBe(true);
});

test("a property that the SDK has renamed may be set", () => {
  const sdkWith = (name: string): Body["sdk"] => {
    const inputs = ["sku", "maxSize", "ancient", "byName", "tree", "steady", "payment", name];
    return { version: OLD, shape: { properties: new Map(inputs.map((input) => [input, {}])) } as unknown as Shape };
  };
  expect(keepsAll(stable, contents({}, "sdk", sdkWith("acls")))).toBe(true);
  expect(keepsAll(stable, contents({}, "sdk", sdkWith("ruleSet")))).toBe(false);
});

test("a template that nests without end cannot be told", () => {
  const tree = Array.from({ length: 50_000 }).reduce<Value>((children) => ({ children }), {});
  expect(keepsAll(stable, contents({ properties: { tree } }, "template"))).toBe(false);
});

test("a message names five losses and counts the rest", () => {
  const some = { sku: { name: "Gold" }, maxSize: 1 };
  expect(withLosses("Move.", stable, contents(some))).toBe(
    "Move. The resource would lose its value of `sku.name` and `maxSize`, which 2024-01-01 does not have.",
  );
  const many = {
    ...some,
    acls: { ipv6: 1 },
    tree: { leaf: 1, children: { leaf: 1, children: { leaf: 1, children: { leaf: 1 } } } },
  };
  expect(withLosses("Move.", stable, contents(many))).toContain("`tree.children.leaf` and 2 more, which");
});
