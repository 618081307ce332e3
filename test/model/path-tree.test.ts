import fc from "fast-check";
import { PathTree } from "../../policies/model/path-tree";
import { covers } from "../../policies/model/property-path";

test("it finds the outermost path around another, as a scan of all of them does", () => {
  const path = fc.array(fc.constantFrom<string | number>("a", "b", "0", 0), { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(path), path, (paths, inner) => {
      const depths = paths.filter((outer) => covers(outer, inner)).map(({ length }) => length);
      expect(PathTree.of(paths).depthAround(inner)).toBe(depths.length > 0 ? Math.min(...depths) : undefined);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
