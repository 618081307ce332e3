import type { InputsFile, Mark, PropertyTable } from "../../policies/catalog/format";
import { parseTypeToken } from "../../policies/model/type-token";
import { isDeprecated } from "./deprecations";
import { saysDefault, saysReplaces } from "./prose";
import type { Input, Sdk, SdkResource } from "./sdk";
import { parseShape } from "./typings";

/** The input tables of one module's resources, with every object that they reach. */
export function inputsFile(module: string, resources: readonly SdkResource[], sdk: Sdk): InputsFile {
  const objects: Record<string, PropertyTable> = {};

  const localShape = (shape: string): string => {
    const { base } = parseShape(shape);
    if (base === "scalar" || base === "any") return shape;
    const members = sdk.objects?.get(base);
    if (!members) throw new Error(`${sdk.package} ${sdk.version} does not declare ${base}.`);
    const name = base.startsWith(`${module}.`) ? base.slice(module.length + 1) : base;
    if (!Object.hasOwn(objects, name)) {
      // Reserved first, because an object can contain itself.
      objects[name] = {};
      objects[name] = tableOf(members);
    }
    return name + shape.slice(base.length);
  };

  const tableOf = (inputs: readonly Input[], resource?: SdkResource): PropertyTable =>
    Object.fromEntries(
      inputs.map((input) => [
        input.name,
        [input.shapes.map(localShape).join("|"), ...marksOf(input, sdk, resource), ...defaultOf(input)].join(" "),
      ]),
    );

  const byName = <Content>(contentOf: (resource: SdkResource) => Content): Record<string, Content> =>
    Object.fromEntries(resources.map((resource) => [parseTypeToken(resource.token).name, contentOf(resource)]));

  return {
    resources: byName((resource) => tableOf(resource.inputs, resource)),
    objects,
    outputs: byName(({ inputs, outputs }) => outputs.filter((name) => !inputs.some((input) => input.name === name))),
  };
}

const defaultOf = ({ sdkDefault }: Input): string[] =>
  sdkDefault === undefined ? [] : [`=${JSON.stringify(sdkDefault).replaceAll(" ", "\\u0020")}`];

function marksOf(input: Input, sdk: Sdk, resource?: SdkResource): Mark[] {
  const isClassic = sdk.package === "azure";
  const marks: Record<Mark, boolean> = {
    required: input.required,
    deprecated: isDeprecated(input),
    replaces: isClassic ? saysReplaces(input.doc) : !!resource && isPathInput(input, resource),
    default: input.isFilledIn || (isClassic && saysDefault(input.doc)),
  };
  return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
}

/** The native SDK does not mark the inputs that make up a resource's URL, but they never come back as outputs. */
function isPathInput({ name, shapes, required }: Input, { outputs }: SdkResource): boolean {
  if (shapes.join() !== "scalar") return false;
  if (name === "name" || name === "scope") return true;
  if (outputs.includes(name) || /password|secret$/i.test(name)) return false;
  return required || /(?:name|id|scope|uri|path|namespace|type|version|key|alias)$/i.test(name);
}
