import { whenAzure } from "../../policies/model/deadline";
import { rules } from "../../policies/rules";
import { noDeprecated } from "../../policies/rules/no-deprecated";
import { upgradeReady } from "../../policies/rules/upgrade-ready";
import { runPack } from "../support/pack";
import { byDefault } from "../support/versions";

const existing = { type: "Microsoft.KeyVault/vaults", apiVersion: "2023-07-01", existing: true };

describe.each([
  ["a value", noDeprecated, { type: "azure:network/publicIp:PublicIp", inputs: { sku: "Basic" } }, "2025-09-30"],
  ["a service", noDeprecated, byDefault("redis:Redis", "3.28.0"), "2028-09-30"],
  ["a default version", upgradeReady, byDefault("keyvault:Vault", "3.28.0", "2024-11-01"), "2027-02-27"],
  [
    "a reference",
    upgradeReady,
    { type: "azure-native:resources:Deployment", inputs: { properties: { template: { resources: [existing] } } } },
    "2027-02-27",
  ],
])("the retirement of %s", (_, rule, resource, date) => {
  const messagesAt = async (daysBefore: number, options = {}) =>
    (await runPack(rule, resource, { now: new Date(Date.parse(date) - daysBefore * 86_400_000), options })).messages;

  test("is reported from a year before, and the message opens with how soon", async () => {
    expect(await messagesAt(366)).toEqual([]);
    expect(await messagesAt(365)).toEqual([
      expect.stringMatching(`^\\[[a-z-]+] (\\S+: )?In 365 days, on ${date}, Azure`),
    ]);
  });

  test("follows `horizonDays`", async () => {
    expect(await messagesAt(31, { horizonDays: 30 })).toEqual([]);
    expect(await messagesAt(-1, { horizonDays: 0 })).toHaveLength(1);
    expect(await messagesAt(5000, { horizonDays: null })).toHaveLength(1);
  });
});

test("the horizon does not hide a type that a provider release drops", async () => {
  const cache = { type: "azure:hpc/cache:Cache", inputs: { location: "westeurope" } };
  expect((await runPack(noDeprecated, cache, { now: new Date("2020-01-01") })).found).toEqual(["deprecated-type"]);
});

test.each([
  ["2026-08-30", "In 2 days, in 2026-09, Azure retires"],
  ["2026-09-20", "This month, in 2026-09, Azure retires"],
  ["2026-10-01", "30 days ago, in 2026-09, Azure retired"],
])("on %s, a notice that gives only a month reads: %s", (day, words) => {
  expect(whenAzure("2026-09", new Date(day), ["retires", "retired"])).toBe(words);
});

test("only policies that cannot report an outage have the severity low", () => {
  expect(rules.filter(({ severity }) => severity === "low").map(({ name }) => name)).toEqual([
    "provider-defaults",
    "consistent-api-versions",
  ]);
});
