import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as automationServer from "@pulumi/pulumi/automation/server";
import { LanguageRuntimeService } from "@pulumi/pulumi/proto/language_grpc_pb";
import { readViolations, type Violation } from "./events";
import { findCli } from "./find-cli";
import { listen, type Listening } from "./loopback";
import { serveProvider } from "./stand-in-provider";

export const PROJECT_ROOT = resolve(__dirname, "../..");

/** The Automation API's host for inline programs. The SDK ships it without typings. */
const { LanguageServer } = automationServer as { LanguageServer: new (program: () => Promise<unknown>) => object };

/** conda-forge's CLI comes without the script that starts a Node.js policy pack. */
const LAUNCHER = `#!/bin/sh
entry=$PWD/node_modules/@pulumi/pulumi/cmd/run-policy-pack/index.js
[ -f "$entry" ] || entry=$(node -p 'require.resolve("@pulumi/pulumi/cmd/run-policy-pack")') || exit 1
exec node "$entry" "$@"
`;

/** The files of each new stack, by its name. To copy them saves the second in which the CLI derives a key. */
const newStacks = new Map<string, ReadonlyMap<string, Buffer>>();

const PACKAGES = ["azure-native", "azure", "aws"];

const attached = (names: readonly string[], providers: readonly Listening[]): string =>
  providers.map(({ port }, at) => `${names[at] ?? ""}:${port}`).join(",");

export type Program = () => unknown;

export interface RunOptions {
  /** The pack's folder: this checkout by default, `null` for none. */
  readonly pack?: string | null;
  /** The content of the `--policy-pack-config` file. */
  readonly config?: object;
  readonly flags?: readonly string[];
  /** Provider packages that the program uses besides `azure-native`, `azure` and `aws`. */
  readonly packages?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

export interface CliResult {
  readonly exitCode: number | null;
  readonly stdout: string;
  /** Standard output and standard error together. */
  readonly output: string;
}

export interface RunResult extends CliResult {
  readonly violations: readonly Violation[];
}

/** One stack on a scratch file backend, run by the real Pulumi engine with stand-in providers and no credentials. */
export class Sandbox {
  private runs = 0;

  private constructor(
    private readonly cli: string,
    readonly folder: string,
  ) {}

  static async open(stack = "dev"): Promise<Sandbox> {
    const sandbox = new Sandbox(await findCli(), mkdtempSync(join(tmpdir(), "azure-steady-")));
    mkdirSync(join(sandbox.folder, "bin"));
    writeFileSync(join(sandbox.folder, "bin", "pulumi-analyzer-policy"), LAUNCHER, { mode: 0o755 });
    writeFileSync(join(sandbox.folder, "Pulumi.yaml"), "name: example\nruntime: nodejs\n");
    const known = newStacks.get(stack);
    for (const [file, content] of known ?? []) {
      mkdirSync(dirname(join(sandbox.folder, file)), { recursive: true });
      writeFileSync(join(sandbox.folder, file), content);
    }
    const { exitCode, output } = await sandbox.pulumi(["stack", known ? "select" : "init", stack]);
    if (exitCode !== 0) throw new Error(`Could not create a scratch stack:\n${output}`);
    const files = [`Pulumi.${stack}.yaml`, ".pulumi/meta.yaml", `.pulumi/stacks/example/${stack}.json`];
    newStacks.set(stack, new Map(files.map((file) => [file, readFileSync(join(sandbox.folder, file))])));
    return sandbox;
  }

  preview(program: Program, options: RunOptions = {}): Promise<RunResult> {
    return this.run(["preview"], program, options);
  }

  /** An update without a preview, as the Automation API runs it. */
  up(program: Program, options: RunOptions = {}): Promise<RunResult> {
    return this.run(["up", "--yes", "--skip-preview"], program, options);
  }

  /** `pulumi refresh`, which runs no program and no pack. */
  async refresh(): Promise<CliResult> {
    const providers = await Promise.all(PACKAGES.map(serveProvider));
    try {
      const env = { PULUMI_DEBUG_PROVIDERS: attached(PACKAGES, providers) };
      return await this.pulumi(["refresh", "--yes", "--skip-preview"], env);
    } finally {
      for (const server of providers) server.stop();
    }
  }

  pulumi(args: readonly string[], env: NodeJS.ProcessEnv = {}, cwd = this.folder): Promise<CliResult> {
    return this.execute(this.cli, [...args, "--non-interactive", "--color=never"], env, cwd);
  }

  /** Runs a command, cut off from the user's stacks, plugins and credentials. */
  execute(
    command: string,
    args: readonly string[],
    env: NodeJS.ProcessEnv = {},
    cwd = this.folder,
  ): Promise<CliResult> {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(PULUMI|ARM|AZURE|AWS)_/i.test(name));
    const child = spawn(command, args, {
      cwd,
      stdio: ["ignore", "pipe", "pipe"],
      env: {
        ...Object.fromEntries(inherited),
        PATH: [join(this.folder, "bin"), process.env.PATH, dirname(this.cli)].join(delimiter),
        PULUMI_BIN: this.cli,
        PULUMI_HOME: join(this.folder, "home"),
        PULUMI_BACKEND_URL: pathToFileURL(this.folder).href,
        PULUMI_CONFIG_PASSPHRASE: "",
        PULUMI_SKIP_UPDATE_CHECK: "true",
        PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
        // The flag --event-log needs it.
        PULUMI_DEBUG_COMMANDS: "true",
        ...env,
      },
    });
    let stdout = "";
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      stdout += text;
      output += text;
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => (output += text));
    return new Promise((resolve, reject) => {
      child.on("error", reject).on("close", (exitCode) => resolve({ exitCode, stdout, output }));
    });
  }

  /** Removes several files at a time, which counts where a test has installed packages. */
  close(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  private async run(command: readonly string[], program: Program, options: RunOptions): Promise<RunResult> {
    const { pack = PROJECT_ROOT, config, flags = [], packages = [], env } = options;
    const scratch = join(this.folder, `run-${this.runs++}`);
    const names = [...PACKAGES, ...packages];
    const providers = await Promise.all(names.map(serveProvider));
    const host = await listen(
      LanguageRuntimeService,
      new LanguageServer(() => Promise.resolve(program()).then(() => undefined)),
    );

    const args = [...command, `--client=127.0.0.1:${host.port}`, "--event-log", `${scratch}.events`, ...flags];
    if (pack !== null) args.push("--policy-pack", pack);
    if (config) {
      writeFileSync(`${scratch}.json`, JSON.stringify(config));
      args.push("--policy-pack-config", `${scratch}.json`);
    }
    try {
      const result = await this.pulumi(args, { ...env, PULUMI_DEBUG_PROVIDERS: attached(names, providers) });
      return { ...result, violations: readViolations(`${scratch}.events`) };
    } finally {
      for (const server of [host, ...providers]) server.stop();
    }
  }
}
