const { existsSync, readdirSync } = require("node:fs");
const { join } = require("node:path");
const js = require("@eslint/js");
const { defineConfig } = require("eslint/config");
const ts = require("typescript-eslint");

/** Data flows one way, so a layer may import only from the layers below it. */
const forbid = (files, patterns, message, allowTypeImports = false) => ({
  files,
  rules: {
    "no-restricted-imports": ["error", { patterns: patterns.map((regex) => ({ regex, message, allowTypeImports })) }],
  },
});
const relativeFolders = (...names) => `^(\\.\\.?/)+(policies/)?(${names.join("|")})(/|$)`;
const outside = ["^@pulumi/", relativeFolders("pulumi", "testing", "cli", "tools")];

/** From the bottom up. */
const LAYERS = ["model", "catalog", "facts", "azure", "lifecycle", "rules", "evaluation"];
const above = (layer) => [...outside, relativeFolders(...LAYERS.slice(LAYERS.indexOf(layer) + 1))];

const namesIn = (folder) => readdirSync(join(__dirname, folder)).map((name) => name.replace(/\.ts$/, ""));
const RULES = [...new Set(namesIn("policies/rules"))].filter((name) => !["index", "rule"].includes(name));
const SUBCOMMANDS = namesIn("cli").filter((name) => existsSync(join(__dirname, "cli", name, "command.ts")));
const others = (names, name) => names.filter((each) => each !== name);
const commandBorder = ["^@pulumi/", relativeFolders("tools"), "/policies/rules/(?!rule$)"];

module.exports = defineConfig(
  { ignores: ["dist", "release", ".cache"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", process: "readonly", console: "readonly" },
    },
  },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["test/**/*.ts"],
    extends: [ts.configs.recommended],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  forbid(["policies/**"], ["^@pulumi/", relativeFolders("cli", "tools")], "Only policies/pulumi knows Pulumi's SDK."),
  forbid(
    ["policies/pulumi/**", "policies/index.ts", "policies/library.ts"],
    ["^@pulumi/azure", relativeFolders("cli", "tools")],
    "No provider SDK at run time.",
  ),
  forbid(
    ["policies/testing/**"],
    ["^@pulumi/", "^@grpc/", relativeFolders("pulumi", "cli", "tools")],
    "The testing entry loads the program's own copy of Pulumi's SDK, and imports only its types.",
    true,
  ),
  LAYERS.slice(0, -1).map((layer) =>
    forbid([`policies/${layer}/**`], above(layer), `policies/${layer} imports only the layers below it.`),
  ),
  RULES.map((rule) =>
    forbid(
      [`policies/rules/${rule}.ts`, `policies/rules/${rule}/**`],
      [...above("rules"), relativeFolders("index", ...others(RULES, rule))],
      "A rule imports no other rule and no layer above it. What two rules share lives below both.",
    ),
  ),
  forbid(["cli/*.ts"], commandBorder, "The command imports the list of rules, and no rule's parts."),
  forbid(
    ["cli/*/**"],
    [...commandBorder, `^(\\.\\./)+(${SUBCOMMANDS.join("|")})/`],
    "The command imports no rule's parts, and only cli/program.ts imports a subcommand.",
  ),
);
