import type { PolicyProviderResource, PolicyResource, ResourceValidationArgs } from "@pulumi/policy";
import { resolveType } from "../catalog/resource-types";
import { providerFrom, stackMemberFrom } from "../evaluation/assemble";
import { rememberFor } from "../evaluation/remember";
import { type InputMarks, readInputs } from "../model/read-inputs";
import { type Provider, Resource, type ResourceParts } from "../model/resource";
import type { Rule } from "../model/rule";
import { Stack } from "../model/stack";
import { engineEncoding, type RawInputs, rawInputs } from "./raw-inputs";

const NO_MARKS: InputMarks = { defaults: [], secrets: [] };
const NO_PROVIDER: Provider = { urn: "" };

interface Arrival {
  readonly resource: Resource;
  /** Under `--target`, a new resource that is no target arrives without inputs, and is not deployed. */
  readonly hasInputs: boolean;
}

/** What the policies of one run share: the engine shows each of them only a part of a resource. */
export class Deployment {
  private readonly marks = new Map<string, InputMarks>();
  private readonly remembered = new Map<string, Resource>();
  private readonly providers = new Map<string, Provider>();
  private readonly cutDown: (resource: Resource) => Resource | undefined;
  private readonly stacks = new WeakMap<object, Stack>();
  private latest?: Arrival & { readonly props: object };
  private recorder?: Rule;

  constructor(rules: readonly Rule[]) {
    this.cutDown = rememberFor(rules);
  }

  /** The resource as the engine sends it for a verdict, with the marks that were noted before. */
  arrivalOf(args: ResourceValidationArgs): Arrival {
    if (this.latest?.props !== args.props || this.latest.resource.urn !== args.urn) {
      const raw = rawInputs(args.props);
      const parts = this.partsOf(args, () => readInputs(raw, engineEncoding), this.marks.get(args.urn));
      this.latest = { props: args.props, resource: new Resource(parts), hasInputs: Object.keys(raw).length > 0 };
    }
    return this.latest;
  }

  /** Reads inputs that still have their marks, as at level `remediate`, and notes the marks for the verdicts. */
  noteMarks(args: ResourceValidationArgs, raw: RawInputs): Resource {
    const inputs = readInputs(raw, engineEncoding);
    const { defaults, secrets } = inputs;
    const marks = defaults.length + secrets.length > 0 ? { defaults, secrets } : NO_MARKS;
    this.marks.set(args.urn, marks);
    return new Resource(this.partsOf(args, () => inputs, marks));
  }

  forgetMarks(urn: string): void {
    this.marks.delete(urn);
  }

  /** Any stack rule may be disabled, so the first of them to ask records for all. */
  takeRecording(rule: Rule): boolean {
    return rule === (this.recorder ??= rule);
  }

  /** Keeps what the stack rules need. */
  remember(resource: Resource): void {
    const kept = this.cutDown(resource);
    if (kept) this.remembered.set(resource.urn, kept);
  }

  /** The remembered resources among those of the stack pass. */
  stackOf(resources: readonly PolicyResource[]): Stack {
    const stack = this.stacks.get(resources) ?? this.newStack(resources);
    this.stacks.set(resources, stack);
    return stack;
  }

  private newStack(resources: readonly PolicyResource[]): Stack {
    return new Stack(
      resources.flatMap(({ urn, props, propertyDependencies }) => {
        const resource = this.remembered.get(urn);
        if (!resource) return [];
        const { id, name } = rawInputs(props);
        const dependenciesOf = (input: string): string[] => propertyDependencies[input]?.map((each) => each.urn) ?? [];
        return stackMemberFrom(resource, { id, name }, engineEncoding, dependenciesOf);
      }),
    );
  }

  private partsOf(args: ResourceValidationArgs, read: ResourceParts["readInputs"], marks?: InputMarks): ResourceParts {
    return {
      urn: args.urn,
      type: resolveType(args.type),
      provider: this.providerOf(args.provider),
      ignoreChanges: args.opts.ignoreChanges,
      readInputs: read,
      marks,
    };
  }

  private providerOf(sent: PolicyProviderResource | undefined): Provider {
    if (!sent) return NO_PROVIDER;
    let provider = this.providers.get(sent.urn);
    if (!provider) {
      provider = providerFrom(sent.urn, rawInputs(sent.props), engineEncoding);
      this.providers.set(sent.urn, provider);
    }
    return provider;
  }
}
