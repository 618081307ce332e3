import { z } from "zod";
import { FileError } from "./file-error";
import { readDocuments } from "./pulumi-documents";
import { nameOfFile } from "./read-text";
import { resourceState, type ResourceState, stackInUrn } from "./resource-state";

/** Version 4 is version 3 with a list of the newer features that it uses. */
const NEWEST_VERSION = 4;

const deployment = z.object({ resources: z.array(resourceState).nullish() }).nullish();
const checkpoint = z.object({ stack: z.string().nullish(), latest: deployment });

/** An export, a file backend's checkpoint, or a checkpoint without the wrapper that gives its version. */
const stateDocument = checkpoint.extend({
  version: z.number().nullish(),
  deployment,
  checkpoint: checkpoint.nullish(),
});

export interface StoredStack {
  /** `project/stack` */
  readonly name: string;
  readonly file: string;
  readonly resources: readonly ResourceState[];
}

/** The stacks in a file. There are several where exports were written one after another. */
export async function readStacks(path: string, warn?: (warning: string) => void): Promise<StoredStack[]> {
  const file = nameOfFile(path);
  return (await readDocuments(path, "state", stateDocument, warn)).map((document) => {
    if ((document.version ?? 0) > NEWEST_VERSION) {
      throw new FileError(`its format is newer than version ${NEWEST_VERSION}. Upgrade azure-steady.`);
    }
    const { stack, latest } = document.checkpoint ?? document;
    const resources = (document.deployment ?? latest)?.resources ?? [];
    const name = resources[0] ? stackInUrn(resources[0].urn) : (stack?.split("/").slice(-2).join("/") ?? file);
    return { name, file, resources };
  });
}
