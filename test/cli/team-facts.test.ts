import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "../../tools/offline/sandbox";
import { blocksIn } from "../support/doc-samples";
import { foundIn } from "../support/engine";
import { add, useWorkspace } from "./support";

const workspace = useWorkspace();

test("a team's own inline and standalone pair stops a preview, and the audit finds the same", async () => {
  const page = readFileSync(join(PROJECT_ROOT, "docs/facts.md"), "utf8");
  const config = JSON.parse(blocksIn(page).find(({ text }) => text.includes("inline-and-standalone"))!.text);
  const program = () => {
    const placed = { resourceGroupName: "rg", serviceName: "link" };
    add("azure-native:network:PrivateLinkService", "link", { ...placed, ipConfigurations: [] });
    add("azure-native:network:PrivateLinkServicePrivateEndpointConnection", "a", { ...placed, peConnectionName: "a" });
  };
  const expected = ["single-owner link inline-and-standalone ipConfigurations"];
  const preview = await workspace.sandbox.preview(program, { config });
  expect(foundIn(preview)).toEqual(expected);
  expect(preview.exitCode).not.toBe(0);

  expect(await workspace.sandbox.up(program)).toMatchObject({ exitCode: 0, violations: [] });
  const { status, findings } = workspace.audit(await workspace.export(), { ...config, "our-own-policy": "mandatory" });
  expect(findings.map(({ policy, resource, kind, path }) => `${policy} ${resource} ${kind} ${path}`)).toEqual(expected);
  expect(status).toBe(1);
});
