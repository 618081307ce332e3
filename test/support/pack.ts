// Calls policies as the policy SDK's server does, through its deserialiser and proxies, without starting an engine.
import * as sdk from "@pulumi/policy";
import * as wire from "@pulumi/policy/deserialize";
import { Struct } from "google-protobuf/google/protobuf/struct_pb";
import { devDependencies } from "../../package.json";
import type { Finding } from "../../policies/model/finding";
import type { Level, Rule } from "../../policies/rules/rule";
import { toPolicies } from "../../policies/pulumi/policies";
import { providerDefaults } from "../../policies/rules/provider-defaults";

const { unknownCheckingProxy } = sdk as any;
const { deserializeProperties, serializeProperties } = wire as any;

export const SIGNATURE = "4dabf18193072939515e22adb298388d";
export const SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";
export const unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
export const secret = (value: unknown) => ({ [SIGNATURE]: SECRET_SIGNATURE, value });
export const archive = () => ({
  [SIGNATURE]: "0def7320c3a5731c473e5ecbe6d01bc7",
  assets: { "a.txt": { [SIGNATURE]: "c44067f5952c0a294b673a41bacd8c17", text: "a" } },
});

/** A value computed from other resources, given by name: unknown as in a first preview, unless `value` is given. */
export const ref = (names: string | string[], value: unknown = unknown) => ({ $from: [names].flat(), value });

export interface TestResource {
  type: string;
  name?: string;
  /** May hold `unknown`, `secret()`, `ref()`, and `__defaults` lists as the classic provider's Check adds them. */
  inputs: Record<string, any>;
  ignoreChanges?: string[];
  /** The provider's version: the catalog's newest by default, `null` for none. */
  version?: string | null;
  /** Puts the resource under an explicit provider with this subscription. */
  subscription?: string;
  /** What the stack pass sees of a deployed resource: `id` and `name`. */
  outputs?: Record<string, any>;
}

export interface TestSettings {
  /** The options of the rule; with several rules, of each. */
  options?: object;
  level?: Level;
  /** Switches `provider-defaults` off, as `"all": "advisory"` does. */
  hideMarks?: boolean;
  now?: Date;
  /** An update reports a finding that only causes a diff in the stack pass. */
  isPreview?: boolean;
}

export const NOW = new Date("2027-01-15T10:20:30.456Z");
const CURRENT_VERSIONS: Record<string, string> = {
  "azure-native": devDependencies["@pulumi/azure-native"],
  azure: devDependencies["@pulumi/azure"],
  aws: "7.48.0",
};

export const urnOf = ({ type, name = "it" }: Pick<TestResource, "type" | "name">) =>
  `urn:pulumi:dev::example::${type}::${name}`;

/** The rule with a message for each of its findings, where the pack would merge those that one step cures. */
export function unmerged(rule: Rule): Rule {
  const apart = (findings: Iterable<Finding> = []) =>
    [...findings].map((finding) => ({ ...finding, edit: undefined, sharedCause: undefined }));
  const { check, stack } = rule;
  return {
    ...rule,
    check: check && ((...args) => apart(check(...args))),
    stack: stack && { ...stack, check: (...args) => apart(stack.check(...args)) },
  };
}

export const NO_HORIZON = { options: { horizonDays: null } };

/** `kind path` of a message. */
export const headOf = (message: string) =>
  /^\[([^\]]+)\] (?:(\S+): )?/.exec(message)?.slice(1).filter(Boolean).join(" ") ?? message;

const mapValues = (object: object, change: (value: any) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function withoutRefs(value: any, sources: Set<string>): any {
  if (Array.isArray(value)) return value.map((member) => withoutRefs(member, sources) ?? null);
  if (typeof value !== "object" || value === null) return value;
  if (value.$from) {
    for (const name of value.$from) sources.add(name);
    return withoutRefs(value.value, sources);
  }
  const present = Object.fromEntries(Object.entries(value).filter(([, child]) => child !== undefined));
  return mapValues(present, (child) => withoutRefs(child, sources));
}

/** The engine strips these keys before it asks for a verdict. */
function withoutInternalKeys(value: any): any {
  if (Array.isArray(value)) return value.map(withoutInternalKeys);
  if (typeof value !== "object" || value === null) return value;
  const visible = Object.entries(value).filter(([key]) => !key.startsWith("__"));
  return mapValues(Object.fromEntries(visible), withoutInternalKeys);
}

const proxied = (properties: any, keepSecrets = false) =>
  unknownCheckingProxy(deserializeProperties(Struct.fromJavaScript(properties), keepSecrets));

function argsOf(resource: TestResource) {
  const packageName = resource.type.split(":")[0]!;
  const { version = CURRENT_VERSIONS[packageName], subscription, ignoreChanges = [] } = resource;
  const providerName = subscription
    ? `explicit-${subscription}-${version}`
    : `default_${version?.replaceAll(".", "_") ?? 0}`;
  const provider = {
    urn: urnOf({ type: `pulumi:providers:${packageName}`, name: providerName }),
    props: proxied({ ...(version && { version }), ...(subscription && { subscriptionId: subscription }) }),
  };
  return { type: resource.type, name: resource.name ?? "it", urn: urnOf(resource), opts: { ignoreChanges }, provider };
}

/** Runs remediation, then the resource pass, then the stack pass. */
export async function runPack(
  rules: Rule | readonly Rule[],
  given: TestResource | TestResource[],
  settings: TestSettings = {},
) {
  const tested = [rules].flat().filter((rule) => rule !== providerDefaults);
  const notices: string[] = [];
  const policies: any[] = toPolicies(settings.hideMarks ? tested : [providerDefaults, ...tested], {
    clock: () => settings.now ?? NOW,
    notify: (notice) => notices.push(notice),
    isPreview: settings.isPreview ?? true,
  });
  const isSupport = (policy: any) => policy.name === providerDefaults.name;
  const configOf = (policy: any) => () => (isSupport(policy) ? {} : (settings.options ?? {}));
  const violations: { policy: string; resource: string; message: string }[] = [];
  const reportFor = (policy: any) => (message: string, urn: string) =>
    violations.push({ policy: policy.name, resource: urn.split("::").slice(3).join("::"), message });

  const resources = [given].flat();
  const inputs: Record<string, any> = {};
  for (const resource of resources) {
    const args = argsOf(resource);
    let sent = withoutRefs(resource.inputs, new Set());
    const props = proxied(sent, true);
    for (const policy of policies.filter((each) => isSupport(each) || settings.level === "remediate")) {
      const result = policy.remediateResource?.({ ...args, props, getConfig: configOf(policy) });
      if (result) sent = await serializeProperties(result);
    }
    inputs[args.name] = sent;
    // As in the SDK's server, one message is deserialised anew for each policy.
    const message = Struct.fromJavaScript(withoutInternalKeys(sent));
    for (const policy of policies) {
      for (const validate of [policy.validateResource].flat()) {
        const props = unknownCheckingProxy(deserializeProperties(message, false));
        validate({ ...args, props, getConfig: configOf(policy) }, reportFor(policy));
      }
    }
  }

  const byName = new Map(resources.map((resource) => [resource.name ?? "it", { urn: urnOf(resource) }]));
  const stack = resources.map((resource) => ({
    ...argsOf(resource),
    props: proxied(resource.outputs ?? { name: unknown }),
    propertyDependencies: mapValues(resource.inputs, (value) => {
      const sources = new Set<string>();
      withoutRefs(value, sources);
      return [...sources].map((name) => byName.get(name)).filter(Boolean);
    }),
  }));
  for (const policy of policies)
    policy.validateStack?.({ resources: stack, getConfig: configOf(policy) }, reportFor(policy));

  return {
    violations,
    notices,
    messages: violations.map(({ message }) => message),
    /** Each violation as `kind path`, with the resource's name in front where it has one. */
    found: violations.map(({ resource, message }) => `${resource === "it" ? "" : `${resource} `}${headOf(message)}`),
    /** The inputs after remediation, by resource name (`it` by default). */
    inputs,
  };
}
