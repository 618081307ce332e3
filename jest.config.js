const { availableParallelism } = require("node:os");

/** The tests in these folders need the Pulumi CLI and a build. Every other test needs neither. */
const ENGINE_FOLDERS = ["engine", "cli", "distribution"].map((folder) => `<rootDir>/test/${folder}/`);

/** Thousands of random stacks take too long for the quick run. */
const RANDOM_FOLDER = "<rootDir>/test/properties/";

const common = {
  testMatch: ["**/*.test.ts"],
  transform: { "\\.ts$": "<rootDir>/test/support/jest/transform.js" },
  resolver: "<rootDir>/test/support/jest/resolver.js",
  testEnvironment: "<rootDir>/test/support/jest/environment.js",
};

/** @type {import("jest").Config} */
module.exports = {
  projects: [
    {
      ...common,
      displayName: "unit",
      roots: ["<rootDir>/test"],
      testPathIgnorePatterns: [...ENGINE_FOLDERS, RANDOM_FOLDER],
    },
    { ...common, displayName: "random", roots: [RANDOM_FOLDER] },
    { ...common, displayName: "engine", roots: ENGINE_FOLDERS, globalSetup: "<rootDir>/test/support/global-setup.ts" },
  ],
  // Jest would leave one core idle, which is half of a small machine. Each worker can hold both Azure SDKs.
  maxWorkers: Math.min(availableParallelism(), 4),
  globalSetup: "<rootDir>/test/support/compile-facts.ts",
  // A guard against hangs, not a measure of speed: engine tests start several processes.
  testTimeout: 300_000,
};
