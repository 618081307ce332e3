import { PACK_NAME } from "../../policies/about";
import { stackLabelIn } from "../fleet/stack-label";
import type { Annotation } from "../output/annotations";
import type { Line } from "../output/streams";
import { sentencesOf, staleSentenceOf, summaryOf, withoutDuplicates } from "./outline";
import type { AuditReport } from "./report";

/** A run's page has room for few annotations, so what needs no action gets none. */
function* annotationsOf(report: AuditReport): Generator<Annotation> {
  const labelOf = stackLabelIn(report);
  for (const { file, message } of report.errors) {
    yield { level: "error", title: PACK_NAME, message: `${file} was not audited: ${message}` };
  }
  for (const found of withoutDuplicates(report.findings)) {
    const { policy, status, kind, stack, file, resource, type, path, source } = found;
    if (status !== "mandatory" && status !== "advisory") continue;
    const place = `${resource} (${type}) in ${labelOf(stack, file)}${path && `, ${path}`}`;
    yield {
      level: status === "mandatory" ? "error" : "warning",
      title: `${policy} [${kind}]`,
      message: `${place}: ${sentencesOf(found).join(" ")}`,
      source,
    };
  }
  for (const waiver of report.staleWaivers)
    yield { level: "warning", title: PACK_NAME, message: staleSentenceOf(waiver) };
  for (const note of report.notes) yield { level: "notice", title: PACK_NAME, message: note };
}

/** The report as annotations for one CI system, and then its summary as plain text. */
export function* auditAnnotations(report: AuditReport, lineOf: (annotation: Annotation) => Line): Generator<Line> {
  for (const annotation of annotationsOf(report)) yield lineOf(annotation);
  yield summaryOf(report);
}
