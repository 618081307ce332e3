import * as sdk from "@pulumi/policy";
import { rawInputs } from "../../policies/pulumi/raw-inputs";
import { unknown } from "../support/pack";

const { unknownCheckingProxy } = sdk as any;

/** Throws on an unknown as the SDK's proxy does, and does not give away the object behind it. */
const opaqueProxy = (target: any) =>
  new Proxy(target, {
    get(object, key) {
      if (object[key] === unknown) throw new Error("unknown");
      return object[key];
    },
  });

test.each([
  ["the SDK's proxy", unknownCheckingProxy],
  ["two of them", (inputs: any) => unknownCheckingProxy(unknownCheckingProxy(inputs))],
  ["a proxy that hides its target", opaqueProxy],
  ["an object that holds proxies", ({ name, sku }: any) => ({ name, sku: unknownCheckingProxy(sku) })],
])("unknowns are read through %s", (_, wrap) => {
  const inputs = () => ({ name: unknown, sku: { tier: unknown } });
  expect(rawInputs(wrap(inputs()))).toEqual(inputs());
});
