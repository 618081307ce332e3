import type { Fact, FactKind } from "../../policies/facts/schema";

/** One thing that is known about a type. */
export interface Statement {
  readonly kind: FactKind | "api-version" | "moved-type" | "next-major";
  readonly path?: string;
  readonly text: string;
  readonly since?: string;
  readonly before?: string;
  readonly source: string;
  /** The day on which the source of a retirement was last read. */
  readonly read?: string;
  readonly evidence?: Fact["evidence"];
  readonly origin: "curated" | "catalog" | "team";
}

/** The JSON report. */
export interface FactsReport {
  readonly token: string;
  /** The token under which its facts are stated. */
  readonly id: string;
  readonly facts: readonly Statement[];
}
