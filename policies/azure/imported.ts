// The engine never tells a policy that a resource was imported, so the policies that need to know take an option.
import * as z from "zod";
import { Glob } from "../model/glob";
import type { Resource } from "../model/resource";

const urnGlob = z
  .string()
  .min(1, "must be a URN or a pattern for URNs, such as *::name")
  .transform((pattern) => new Glob(pattern));

export const importedOption = z
  .array(urnGlob)
  .prefault([])
  .describe("The URNs of resources that were or will be imported. `*` matches any text.");

export const wasImported = (resource: Resource, globs: readonly Glob[]): boolean =>
  resource.imported || globs.some((glob) => glob.matches(resource.urn));
