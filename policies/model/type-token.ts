import { type ApiVersion, parseTypedApiVersion } from "./api-version";
import type { ProviderVersion } from "./provider-version";

/** The parts of a Pulumi type token. */
export interface TypeToken {
  readonly token: string;
  readonly provider: "azure-native" | "azure" | "other";
  /**
   * - `default`: `azure-native:storage:StorageAccount`, and every token of another provider
   * - `explicit`: `azure-native:storage/v20220901:StorageAccount`
   * - `local-package`: `azure-native_storage_v20240101:storage:StorageAccount`
   */
  readonly form: "default" | "explicit" | "local-package";
  /** Without a version or a file name: `storage`. */
  readonly module: string;
  readonly name: string;
  /** The token without its version, as this release of the provider would spell the default form. */
  readonly unversioned: string;
  /** The API version that the token names. */
  readonly pinnedVersion?: ApiVersion;
}

/** A token together with what the catalog knows it as. */
export interface KnownType extends TypeToken {
  /** The type's default token in the newest release, after moves and renames. Facts are stated for this token. */
  readonly id: string;
}

/** A type in one release of its provider, with the facts that hold for it there. */
export interface ResourceType extends KnownType {
  readonly providerVersion?: ProviderVersion;
  /** The store attaches them, and `factsOf` gives each its full type. */
  readonly facts: readonly { readonly kind: string }[];
  /** The facts about other types in which a resource of this type makes the change. */
  readonly actsIn: readonly { readonly kind: string }[];
}

function providerOf(packageName: string): TypeToken["provider"] {
  if (packageName === "azure") return packageName;
  return packageName === "azure-native" || packageName.startsWith("azure-native_") ? "azure-native" : "other";
}

export function parseTypeToken(token: string): TypeToken {
  const parts = token.split(":");
  const [packageName = "", modulePath = "", name = ""] = parts;
  const [module = "", moduleVersion] = modulePath.split("/");
  const isWellFormed = parts.length === 3 && module !== "" && name !== "";
  const provider = isWellFormed ? providerOf(packageName) : "other";
  if (provider !== "azure-native" || (packageName === provider && moduleVersion === undefined)) {
    return { token, provider, form: "default", module, name, unversioned: token, pinnedVersion: undefined };
  }
  const form = packageName === provider ? "explicit" : "local-package";
  const pinnedVersion = parseTypedApiVersion((form === "explicit" ? moduleVersion : packageName.split("_")[2]) ?? "");
  return { token, provider, form, module, name, unversioned: `${provider}:${module}:${name}`, pinnedVersion };
}
