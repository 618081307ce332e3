// The flags --stack and --policy. Every rule still runs, so a selection never changes a finding.
import { InvalidArgumentError } from "commander";
import type { EnabledRule } from "../../policies/evaluation/pack-config";
import { Glob } from "../../policies/model/glob";
import { allOf, counted } from "../../policies/model/lists";
import { didYouMean } from "../../policies/model/options";
import { rules } from "../../policies/rules";
import { FileError } from "../input/file-error";
import { countsOf, type StackResult } from "./report";

const MOST_NAMED = 10;

/** Parses one `--policy`, which can be repeated. */
export function addPolicies(list: string, earlier: readonly string[] = []): string[] {
  const names = list.split(",").map((name) => name.trim());
  const valid = rules.filter(({ kinds }) => kinds.length > 0).map(({ name }) => name);
  const stray = names.find((name) => !valid.includes(name));
  if (stray === undefined) return [...new Set([...earlier, ...names])];
  throw new InvalidArgumentError(
    rules.some(({ name }) => name === stray)
      ? `The policy ${stray} never reports a finding.`
      : `There is no policy "${stray}". ${didYouMean(stray, valid)}`,
  );
}

/** `prod` and `shop/prod` both name the stack `shop/prod`. */
const namesStack = (glob: Glob, name: string): boolean =>
  glob.matches(name) || glob.matches(name.slice(name.indexOf("/") + 1));

/** The stacks and policies that an audit is limited to. An empty list means all of them. */
export class Selection {
  private readonly globs: readonly Glob[];

  constructor(
    stacks: readonly string[] = [],
    private readonly policies: readonly string[] = [],
  ) {
    this.globs = stacks.map((pattern) => new Glob(pattern));
  }

  get limitsStacks(): boolean {
    return this.globs.length > 0;
  }

  hasPolicy(name: string): boolean {
    return this.policies.length === 0 || this.policies.includes(name);
  }

  /** The selected rules. One that is disabled would pass whatever the stacks hold, so it is refused. */
  rulesIn(enabled: readonly EnabledRule[]): EnabledRule[] {
    const disabled = this.policies.find((name) => !enabled.some(({ rule }) => rule.name === name));
    if (disabled) throw new FileError(`--policy names ${disabled}, but the configuration disables that policy.`);
    return enabled.filter(({ rule }) => this.hasPolicy(rule.name));
  }

  /** Says which globs match none of the stacks, if any does. */
  mismatchIn(results: readonly StackResult[]): string | undefined {
    const names = [...new Set(results.map(({ stack }) => stack.name))].sort();
    const idle = this.globs.filter((glob) => !names.some((name) => namesStack(glob, name)));
    if (idle.length === 0) return undefined;
    const found = names.length > 0 ? `The input holds ${allOf(names, MOST_NAMED)}.` : "No stack could be read.";
    const project = idle.find(({ pattern }) => names.some((name) => name.startsWith(`${pattern}/`)));
    const hint = project ? ` For all stacks of a project, write "${project.pattern}/*".` : "";
    return `no stack matches ${allOf(idle.map(({ pattern }) => `--stack "${pattern}"`))}. ${found}${hint}`;
  }

  /** The selected stacks, with only what the selected policies found. */
  narrow(results: readonly StackResult[]): StackResult[] {
    return results
      .filter(({ stack }) => !this.limitsStacks || this.globs.some((glob) => namesStack(glob, stack.name)))
      .map((result) => {
        const findings = result.findings.filter(({ policy }) => this.hasPolicy(policy));
        const newWaivers = result.newWaivers.filter(({ policy }) => this.hasPolicy(policy));
        return { ...result, stack: { ...result.stack, ...countsOf(findings) }, findings, newWaivers };
      });
  }

  /** So that nobody takes a part of the report for the whole. */
  *notes(stacksLeftOut: number): Generator<string> {
    if (stacksLeftOut > 0) yield `\`--stack\` left ${counted(stacksLeftOut, "stack")} out of this report.`;
    if (this.policies.length > 0) yield `\`--policy\` limits this report to ${allOf(this.policies)}.`;
  }
}
