import type { AuditReport } from "../../cli/audit/report";
import { exportOf, useScratch } from "./support";

const scratch = useScratch();

function audit(resources: any[], ...flags: string[]) {
  const { stdout, stderr } = scratch.run(
    ["audit", "-", "--format=json", ...flags],
    JSON.stringify(exportOf("dev", resources)),
  );
  return { ...(JSON.parse(stdout) as AuditReport), stderr };
}

const modified = "2024-01-01T00:00:00Z";
const basicIp = { type: "azure:network/publicIp:PublicIp", name: "ip", inputs: { sku: "Basic" }, modified };

test("retirements are judged by today's date, and the earliest comes first", () => {
  const machine = {
    type: "azure:compute/linuxVirtualMachine:LinuxVirtualMachine",
    name: "machine",
    inputs: { size: "Standard_F2" },
    modified,
  };
  const config = scratch.write("policy.json", { "no-deprecated": { horizonDays: null } });
  expect(audit([machine, basicIp], "--config", config).findings).toMatchObject([
    {
      resource: "ip",
      deadline: "2025-09-30",
      problem: expect.stringMatching(/^\d+ days ago, on 2025-09-30, Azure retired/),
    },
    { resource: "machine", deadline: "2028-11-15" },
  ]);
});

test("a baseline says that it waives an overdue retirement for good, and says so once", () => {
  expect(audit([basicIp], "--write-baseline=policy.json").stderr).toContain(
    "It waives 1 finding whose retirement date has passed",
  );
  expect(audit([basicIp], "--config=policy.json", "--write-baseline=policy.json").stderr).not.toContain("retirement");
});

describe("--from", () => {
  const topic = { type: "azure:servicebus/topic:Topic", name: "topic", inputs: { enablePartitioning: true } };

  test("gives a release to the resources that have none", () => {
    expect(audit([topic])).toMatchObject({ findings: [], notes: [expect.stringContaining("--from azure@VERSION")] });
    expect(audit([topic], "--from=azure@5.89.0")).toMatchObject({
      findings: [{ kind: "deprecated-input", path: "enablePartitioning" }],
      notes: [],
    });
  });

  test("yields to the release that state records", () => {
    const provider = { type: "pulumi:providers:azure", name: "default", id: "1", inputs: { version: "6.40.0" } };
    const recorded = { ...topic, provider: "urn:pulumi:dev::shop::pulumi:providers:azure::default::1" };
    expect(audit([provider, recorded], "--from=azure@5.89.0").findings).toEqual([]);
  });
});
