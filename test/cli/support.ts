import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import type { AuditReport } from "../../cli/audit/report";
import type { ExplainReport } from "../../cli/explain/report";
import { type Program, Sandbox } from "../../tools/offline/sandbox";
import { runBuilt } from "../support/command";

export { COMMAND } from "../support/command";

const VERSIONS: Record<string, string> = { "azure-native": "3.28.0", azure: "6.40.0", aws: "7.48.0" };

export const RECORD_SET = "azure-native:dns:RecordSet";
export const NS_RECORD = "azure:dns/nsRecord:NsRecord";

class Declared extends pulumi.CustomResource {
  declare readonly name: pulumi.Output<string>;
}

/** Registers a resource of any type in the running program. */
export function add(type: string, name: string, inputs: object, options: pulumi.CustomResourceOptions = {}) {
  const version = options.provider ? undefined : VERSIONS[type.split(":")[0]!];
  return new Declared(type, name, { name: undefined, ...inputs }, { version, ...options });
}

export const addresses = (...hosts: number[]) => hosts.map((host) => ({ ipv4Address: `203.0.113.${host}` }));

export const recordSet = (name: string, aRecords: unknown) => ({
  resourceGroupName: "dns",
  zoneName: "example.com",
  relativeRecordSetName: name,
  recordType: "A",
  aRecords,
});

/** A scratch stack under the real engine, and the built command run in its folder. */
export class Workspace {
  sandbox!: Sandbox;

  async open() {
    this.sandbox = await Sandbox.open();
  }

  path(name: string) {
    return join(this.sandbox.folder, name);
  }

  write(name: string, content: string | Buffer | object) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    const isData = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(this.path(name), isData ? content : JSON.stringify(content));
    return name;
  }

  async deploy(program: Program, packages: string[] = []) {
    expect(await this.sandbox.up(program, { pack: null, packages })).toMatchObject({ exitCode: 0 });
  }

  async export(...flags: string[]) {
    return (await this.sandbox.pulumi(["stack", "export", ...flags])).stdout;
  }

  async plan(program: Program, flags: string[] = [], packages: string[] = []) {
    return (await this.sandbox.preview(program, { pack: null, flags: ["--json", ...flags], packages })).stdout;
  }

  run(args: string[], input?: string | Buffer) {
    return runBuilt(args, this.sandbox.folder, input);
  }

  audit(state: string, config: object = {}): AuditReport & { status: number } {
    const { status, stdout } = this.run(
      ["audit", "-", "--format=json", "--config", this.write("config.json", config)],
      state,
    );
    return { ...JSON.parse(stdout), status };
  }

  explain(plan: string): ExplainReport {
    return JSON.parse(this.run(["explain", "-", "--format=json"], plan).stdout);
  }
}

/** One workspace for the enclosing `describe` or file. */
export function useWorkspace() {
  const workspace = new Workspace();
  beforeAll(() => workspace.open());
  afterAll(() => workspace.sandbox.close());
  return workspace;
}

/** Changes the resources of an exported state, for what no offline deployment leaves behind. */
export function withResources(state: string, change: (resources: any[]) => any[]) {
  const document = JSON.parse(state);
  document.deployment.resources = change(document.deployment.resources);
  return JSON.stringify(document, undefined, 4);
}
