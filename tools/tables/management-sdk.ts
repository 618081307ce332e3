// Reads Microsoft's azure-mgmt-* Python packages as text. Their models repeat the REST specs' `x-ms-mutability`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { propertyKey } from "../../policies/catalog/arm-format";

export interface Field {
  readonly isCreateOnly: boolean;
  /** The model of its value. */
  readonly model?: string;
}

/** The request that creates one ARM type. */
export interface Creation {
  /** The package and its version. */
  readonly readFrom: string;
  readonly apiVersion?: string;
  /** By `propertyKey`: the body's fields, with those of `properties`, which the provider often flattens. */
  readonly fields: ReadonlyMap<string, Field>;
}

interface Model {
  readonly base: string;
  readonly fields: ReadonlyMap<string, Field>;
}

/** By ARM type in lower case. `folder` is what `pip install --target` fills. */
export function readManagementSdks(folder: string): Map<string, Creation[]> {
  const creations = new Map<string, Creation[]>();
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  for (const file of files.filter((name) => /(?<!aio)[\\/]operations[\\/]_operations\.py$/.test(name))) {
    const root = join(folder, dirname(dirname(file)));
    // Packages that were not generated from TypeSpec have no such file, or no visibility in it.
    if (!existsSync(join(root, "models/_models.py"))) continue;
    const models = modelsIn(readFileSync(join(root, "models/_models.py"), "utf8"));
    const readFrom = packageNameOf(root);
    for (const { armType, apiVersion, body } of requestsIn(readFileSync(join(folder, file), "utf8"))) {
      const fields = flattened(body, models);
      if (fields.size > 0)
        creations.set(armType, [...(creations.get(armType) ?? []), { readFrom, apiVersion, fields }]);
    }
  }
  if (creations.size === 0) throw new Error(`${folder} holds no azure-mgmt-* package that shows visibility.`);
  return creations;
}

function packageNameOf(root: string): string {
  const name = /"(mgmt-[\w-]+)\//.exec(readFileSync(join(root, "_configuration.py"), "utf8"))?.[1];
  const version = /VERSION = "(.+)"/.exec(readFileSync(join(root, "_version.py"), "utf8"))?.[1];
  if (!name || !version) throw new Error(`The package in ${root} does not give its name and version.`);
  return `azure-${name} ${version}`;
}

export function modelsIn(code: string): Map<string, Model> {
  const models = new Map<string, Model>();
  for (const block of code.split(/^class /m).slice(1)) {
    const [, name = "", base = ""] = /^(\w+)\(\s*(\w+)/.exec(block) ?? [];
    const fields = new Map<string, Field>();
    const declarations = block
      .replace(/"""[^]*?"""/g, "")
      .matchAll(/^ {4}(\w+): ([^=]+)= \(?\s*rest_(?:field|discriminator)\(([^)]*)\)/gm);
    for (const [, attribute = "", annotation = "", options = ""] of declarations) {
      const visibility = /visibility=\[([^\]]*)\]/.exec(options)?.[1] ?? '"create", "update"';
      if (!/create|update/.test(visibility)) continue;
      const field = { isCreateOnly: !visibility.includes("update"), model: /_models\.(\w+)/.exec(annotation)?.[1] };
      for (const key of [attribute, /\bname="([^"]+)"/.exec(options)?.[1] ?? attribute]) {
        fields.set(propertyKey(key), field);
      }
    }
    models.set(name, { base, fields });
  }
  return models;
}

export function* requestsIn(code: string): Generator<{ armType: string; apiVersion?: string; body: string }> {
  const functions = code.split(/^ *def /m).slice(1);
  const puts = new Map(
    functions.filter((each) => each.includes('method="PUT"')).map((each) => [each.slice(0, each.indexOf("(")), each]),
  );
  for (const method of functions) {
    const builder = puts.get(/_request = (build_\w+)\(/.exec(method)?.[1] ?? "");
    const body = /: (?:Optional\[\s*)?Union\[\s*_models\.(\w+),[^\]]*IO\[bytes\]/.exec(method)?.[1];
    const armType = armTypeIn(/_url = \(?\s*"([^"]+)"/.exec(builder ?? "")?.[1] ?? "");
    if (!builder || !body || !armType) continue;
    yield { armType, body, apiVersion: /"api-version", "([^"]+)"/.exec(builder)?.[1] };
  }
}

function armTypeIn(url: string): string | undefined {
  if (/\/resourcegroups\/\{\w+\}$/i.test(url)) return "microsoft.resources/resourcegroups";
  const [namespace, ...segments] = url.toLowerCase().split("/providers/").slice(1).at(-1)?.split("/") ?? [];
  return namespace && [namespace, ...segments.filter((_, at) => at % 2 === 0)].join("/");
}

function flattened(name: string | undefined, models: ReadonlyMap<string, Model>): Map<string, Field> {
  const own = withInherited(name, models);
  const inner = own.get("properties")?.model;
  return new Map([...(inner === name ? [] : withInherited(inner, models)), ...own]);
}

function withInherited(name: string | undefined, models: ReadonlyMap<string, Model>): Map<string, Field> {
  const model = models.get(name ?? "");
  return new Map(model && [...withInherited(model.base, models), ...model.fields]);
}
