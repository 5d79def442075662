import type { Finding, Span } from "spry-compiler";
import { button, byId, element } from "../dom";
import { textOf, type Project } from "../project";

const mostShown = 100;

export function showProblems(project: Project, findings: Finding[], goTo: (span: Span) => void): void {
  const items = findings.slice(0, mostShown).map((finding) => {
    const line = textOf(project, finding.file).slice(0, finding.start).split("\n").length;
    const label = [element("b", "", finding.severity), element("span", "", `${finding.file}:${line}`), finding.message];
    return element(
      "li",
      finding.severity,
      button("", () => goTo(finding), ...label),
    );
  });
  byId("problems").replaceChildren(...items);
}
