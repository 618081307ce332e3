import { project, projectionOf } from "../../policies/model/projection";
import { toPath } from "../../policies/model/property-path";
import { UNKNOWN } from "../../policies/model/value";

const pools = [
  { name: "a", count: 1, labels: { x: "y" } },
  { name: "b", count: 2 },
];

test.each<[string[], any, any]>([
  [[], { pools, key: "k" }, {}],
  [["pools"], { pools, key: "k" }, { pools }],
  [["pools[*].name"], { pools }, { pools: [{ name: "a" }, { name: "b" }] }],
  [["pools[1].count"], { pools }, { pools: [{ name: "a" }, { name: "b", count: 2 }] }],
  [["pools[*].name", "pools[1].count"], { pools }, { pools: [{ name: "a" }, { name: "b", count: 2 }] }],
  [["*.x", "b.y"], { a: { x: 1, y: 2 }, b: { x: 3, y: 4, z: 5 } }, { a: { x: 1 }, b: { x: 3, y: 4 } }],
  [["pools[*].name"], { pools: UNKNOWN }, { pools: UNKNOWN }],
])("%j keeps only what it reaches", (patterns, inputs, kept) => {
  expect(project(inputs, projectionOf(patterns.map(toPath)))).toEqual(kept);
});
