// What the engine and Pulumi's files have in common, before values are read into the model.

/** The key that marks an object as a secret, an asset, an archive or a reference to a resource. */
export const SIGNATURE = "4dabf18193072939515e22adb298388d";
export const SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";

/** Stands for a string that is not known until the deployment. Files write it for an unknown of any type. */
export const UNKNOWN_STRING = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/** Stands for a secret that is not shown, whatever its type. */
export const HIDDEN_SECRET = "[secret]";

export const isRecord = (raw: unknown): raw is Record<string, unknown> =>
  typeof raw === "object" && raw !== null && !Array.isArray(raw);
