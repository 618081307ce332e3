// It needs no engine, but reading the typings of both SDKs is too slow for the quick run.
import { join } from "node:path";
import ts from "typescript";
import { rules } from "../../policies/rules";
import { PROJECT_ROOT } from "../../tools/offline/sandbox";
import { policyPage, samplesIn } from "../support/doc-samples";

test("the samples on the policy pages type-check against the SDKs", () => {
  const samples = new Map(
    rules.flatMap(({ name }) =>
      samplesIn(policyPage(name)).map(({ code }, at) => [
        ts.sys.resolvePath(join(PROJECT_ROOT, `${name}-${at}.ts`)),
        code,
      ]),
    ),
  );
  const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.Node16, types: ["node"] };
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile;
  host.readFile = (file) => samples.get(ts.sys.resolvePath(file)) ?? readFile(file);
  const program = ts.createProgram([...samples.keys()], options, host);
  const errors = [...samples.keys()].flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
  expect(samples.size).toBeGreaterThan(rules.length);
  expect(ts.formatDiagnostics(errors, host)).toBe("");
});
