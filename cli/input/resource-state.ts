import { unescape } from "node:querystring";
import { z } from "zod";
import { overlaps, parsePath, type Path } from "../../policies/model/property-path";
import { isRecord } from "../../policies/model/raw-values";

const properties = z.custom<Record<string, unknown>>(isRecord).nullish();

/** The parts that we read of a resource, in state and in the steps of a preview alike. */
export const resourceState = z.object({
  urn: z.string().startsWith("urn:pulumi:"),
  type: z.string(),
  id: z.string().nullish(),
  custom: z.boolean().nullish(),
  inputs: properties,
  outputs: properties,
  /** The provider's URN, `::` and its id. */
  provider: z.string().nullish(),
  /** Only read, with `get`. */
  external: z.boolean().nullish(),
  /** Replaced, and yet to be deleted. */
  delete: z.boolean().nullish(),
  /** Deleted, and yet to be replaced. */
  pendingReplacement: z.boolean().nullish(),
  protect: z.boolean().nullish(),
  retainOnDelete: z.boolean().nullish(),
  importID: z.string().nullish(),
  ignoreChanges: z.array(z.string()).nullish(),
  /** Only current CLIs record it. */
  replaceOnChanges: z.array(z.string()).nullish(),
  propertyDependencies: properties,
  modified: z.string().nullish(),
  sourcePosition: z.string().nullish(),
});

export type ResourceState = z.output<typeof resourceState>;

/** The URNs that a top-level input was computed from. */
export function dependenciesOf({ propertyDependencies }: ResourceState, input: string): string[] {
  const urns = propertyDependencies?.[input];
  return Array.isArray(urns) ? urns.filter((urn) => typeof urn === "string") : [];
}

export const providerUrnOf = (reference: string): string => reference.split("::").slice(0, -1).join("::");

/** `project/stack` */
export function stackInUrn(urn: string): string {
  const [head = "", project = ""] = urn.split("::");
  return `${project}/${head.slice("urn:pulumi:".length)}`;
}

/** Where the program declares a resource. */
export interface SourcePosition {
  /** Relative to the folder of Pulumi.yaml. */
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

/** Reads `project:///index.ts#12,5`. */
export function sourceOf({ sourcePosition }: ResourceState): SourcePosition | undefined {
  const [, file, line, column] =
    /^project:\/\/\/([^#]+)#([1-9]\d{0,8})(?:,([1-9]\d{0,8}))?$/.exec(sourcePosition ?? "") ?? [];
  if (file === undefined) return undefined;
  return { file: unescape(file), line: Number(line), ...(column && { column: Number(column) }) };
}

export const positionText = (source: SourcePosition | undefined): string =>
  source ? `${source.file}:${source.line}` : "";

/** Whether the option `replaceOnChanges` names the path, a parent of it or anything inside it. */
export const replacesOnChange = ({ replaceOnChanges }: ResourceState, path: Path): boolean =>
  (replaceOnChanges ?? []).map(parsePath).some((named) => !!named?.length && overlaps(named, path));
