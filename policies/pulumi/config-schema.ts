import type { PolicyConfigSchema } from "@pulumi/policy";
import * as z from "zod";
import { optionsSchemaOf } from "../evaluation/configure";
import { memoise } from "../model/memoise";
import type { Rule } from "../model/rule";

/**
 * The options as the engine and Pulumi Cloud get them: types, defaults and descriptions. The finer checks stay with
 * the pack, whose message names the nearest valid spelling, and whose patterns Go may not take.
 */
export const configSchemaOf = memoise((rule: Rule): PolicyConfigSchema => {
  const { properties = {} } = z.toJSONSchema(optionsSchemaOf(rule), {
    io: "input",
    target: "draft-7",
    override({ jsonSchema }) {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      delete jsonSchema.required;
      delete jsonSchema.pattern;
      delete jsonSchema.minLength;
      delete jsonSchema.propertyNames;
      if (jsonSchema.enum) {
        jsonSchema.description = `${jsonSchema.description ?? ""} One of: ${jsonSchema.enum.join(", ")}.`.trim();
        delete jsonSchema.enum;
      }
    },
  });
  return { properties: properties as PolicyConfigSchema["properties"] };
});
