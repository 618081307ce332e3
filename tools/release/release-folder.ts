import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const ROOT = resolve(__dirname, "../..");

/** The entry is a bundle, which needs only the catalog's data and these packages. */
const NEEDED = ["@grpc/grpc-js", "@pulumi/pulumi", "google-protobuf"];
const CONTENT = [
  "dist/policies/index.js",
  "dist/policies/catalog",
  "dist/policies/facts",
  "PulumiPolicy.yaml",
  "README.md",
  "LICENSE",
];
const isCompiledSource = (file: string): boolean => /dist.policies.(catalog|facts).*\.(js|ts)$/.test(file);

interface LockedPackage {
  readonly version: string;
  readonly dev?: boolean;
  readonly devOptional?: boolean;
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly [field: string]: unknown;
}

export interface ReleaseOptions {
  /** Pulumi Cloud takes each version once. */
  readonly packVersion?: string;
  /** Where the `docs` folder is served. Without it, the policies have no link. */
  readonly docsUrl?: string;
}

const readJson = (file: string): unknown => JSON.parse(readFileSync(join(ROOT, file), "utf8"));

/**
 * npm 12 packs no lockfile, so the manifest itself pins every package. The key `name@version` applies to each range
 * that allows that version, which keeps two versions of one package apart.
 */
const overridesFor = (installed: readonly [string, LockedPackage][]): Record<string, string> =>
  Object.fromEntries(
    installed.map(([path, { version }]) => [`${path.replace(/.*node_modules\//, "")}@${version}`, version]),
  );

/**
 * Writes what Pulumi Cloud gets. Every machine of the organisation runs a plain `npm install` in it, so it is built,
 * has no scripts, development dependencies or tsconfig.json, and pins every package to the version that was tested.
 */
export function writeReleaseFolder(folder: string, { packVersion, docsUrl }: ReleaseOptions): void {
  const source = readJson("package.json") as Manifest;
  const { packages } = readJson("package-lock.json") as { packages: Record<string, LockedPackage> };
  const root = {
    name: source.name,
    version: packVersion ?? source.version,
    dependencies: Object.fromEntries(NEEDED.map((name) => [name, packages[`node_modules/${name}`]?.version])),
  };
  const { description, license, type, main, engines } = source;
  const homepage = docsUrl?.replace(/\/$/, "");
  const exports = { ".": `./${String(main)}`, "./package.json": "./package.json" };
  const installed = Object.entries(packages).filter(([path, { dev, devOptional }]) => path && !dev && !devOptional);

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const entry of CONTENT)
    cpSync(join(ROOT, entry), join(folder, entry), { recursive: true, filter: (file) => !isCompiledSource(file) });
  const write = (file: string, content: object): void =>
    writeFileSync(join(folder, file), `${JSON.stringify(content, null, 2)}\n`);
  write("package.json", {
    ...root,
    description,
    license,
    homepage,
    type,
    main,
    exports,
    engines,
    overrides: overridesFor(installed),
  });
  // Before npm 12, this lockfile is packed and read, and adds the checksum of each package.
  write("npm-shrinkwrap.json", {
    name: root.name,
    version: root.version,
    lockfileVersion: 3,
    packages: { ...Object.fromEntries(installed), "": root },
  });
}
