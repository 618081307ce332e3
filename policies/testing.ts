// The entry for a team's unit tests. It starts no Pulumi CLI and no provider.
import { foreignKeysIn, readPackConfig, warningsOnConfig } from "./evaluation/pack-config";
import { didYouMean } from "./model/options";
import { isRecord } from "./model/raw-values";
import { rules } from "./rules";
import { judgeProgram } from "./testing/judge-program";
import { runProgram } from "./testing/run-program";
import { callerOf, sdkFor } from "./testing/sdk";
import type { CheckOptions, CheckResult, Program } from "./testing/types";

export type { CheckOptions, CheckResult, Finding, Mocks, Program } from "./testing/types";

const OPTIONS = ["config", "mocks", "project", "stack", "organization", "stackConfig"] satisfies (keyof CheckOptions)[];

/**
 * Runs a Pulumi program under Pulumi's mocks, as the first preview of a new stack, and gives what the pack would say.
 * It rejects if the configuration has a mistake, or if the program fails or creates no resource.
 */
export async function checkProgram(program: Program, options: CheckOptions = {}): Promise<CheckResult> {
  checkArguments(program, options);
  const config = (options.config ?? {}) as Record<string, unknown>;
  const enabled = readPackConfig(rules, config);
  const startedAt = new Date();
  const recording = await runProgram(sdkFor(callerOf(checkProgram)), program, options);
  const result = judgeProgram(enabled, recording, { now: new Date(), startedAt });
  return { ...result, notes: [...warningsOnConfig(rules, config, enabled), ...recording.notes, ...result.notes] };
}

/** Tests in JavaScript have no compiler, and a misspelt option would change the result in silence. */
function checkArguments(program: unknown, options: unknown): void {
  if (typeof program !== "function") {
    throw new TypeError('checkProgram needs a function that creates the resources, such as () => new Network("hub").');
  }
  if (!isRecord(options)) throw new TypeError("The options of checkProgram must be an object.");
  const stray = Object.keys(options).find((key) => !(OPTIONS as string[]).includes(key));
  if (stray === undefined) return;
  const isPolicy = foreignKeysIn(rules, { [stray]: true }).length === 0;
  const hint = isPolicy ? "Put the pack's configuration under the option config." : didYouMean(stray, OPTIONS);
  throw new TypeError(`${stray} is not an option of checkProgram. ${hint}`);
}
