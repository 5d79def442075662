// What a pipeline needs to know of the module.
import type { Count, Descriptor, Enabler, ModuleInterface, Reflection, Variable } from "spry-compiler";
import { element, type Child } from "../dom";
import { drawBuffer } from "./buffer";

type Cell = string | number | boolean | undefined;

function section(title: string, children: Child[]): HTMLElement[] {
  return children.length > 0 ? [element("h2", "", title), element("div", "", ...children)] : [];
}

function table(headings: string[], rows: Cell[][]): HTMLElement[] {
  const row = (tag: "th" | "td", cells: Cell[]) =>
    element("tr", "", ...cells.map((cell) => element(tag, "", String(cell ?? ""))));
  const body = element("tbody");
  for (const cells of rows) body.append(row("td", cells));
  return rows.length > 0 ? [element("table", "", element("thead", "", row("th", headings)), body)] : [];
}

function countText({ count, formulaCount }: Count): string {
  return String(count ?? formulaCount ?? "");
}

function typeText({ type, array = [] }: Variable): string {
  return type + array.map((dimension) => `[${countText(dimension)}]`).join("");
}

function card(variable: Variable, facts: string[]): HTMLElement {
  const { name, members = [], size } = variable;
  const all = [...facts, ...(size ? [`${size} bytes`] : [])];
  const title = element("h3", "", `${typeText(variable)} ${name}`, element("span", "", all.join(" · ")));
  const rows = members.map((each) => [
    each.offset,
    each.name,
    typeText(each),
    each.size || "",
    each.array?.[0]?.stride,
  ]);
  const list = table(["Offset", "Member", "Type", "Size", "Stride"], rows);
  const details = element("details", "", element("summary", "", "Members"), ...list);
  return element("article", "card", title, ...(members.length > 0 ? [drawBuffer(variable), details] : []));
}

function descriptorCard(descriptor: Descriptor): HTMLElement {
  const { set, binding, descriptorType, used } = descriptor;
  return card(descriptor, [
    descriptorType.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
    ...(binding === undefined ? [] : [`set ${set ?? 0}, binding ${binding}`]),
    ...(used ? [] : ["unused"]),
  ]);
}

function stageTable(variables: Variable[]): HTMLElement[] {
  const rows = variables.map((each) => [each.location ?? each.builtIn ?? "built-in", each.name, typeText(each)]);
  return table(["Location", "Name", "Type"], rows);
}

function enablerText({ version, extension, feature, property, value }: Enabler): string | undefined {
  return version ?? extension ?? feature ?? `${property}: ${value}`;
}

function moduleSections(module: ModuleInterface): HTMLElement[] {
  const constants = module.specializationConstants.map((each) => [
    each.id,
    each.name,
    each.type,
    each.default ?? each.bits,
  ]);
  const entries = module.entryPoints.map((each) => [
    each.name,
    each.stage,
    each.workgroupSize?.map(countText).join(" × "),
  ]);
  return [
    ...section("Descriptors", module.descriptors.map(descriptorCard)),
    ...section(
      "Push constants",
      module.pushConstants.map((block) => card(block, [])),
    ),
    ...section(
      "Buffer references",
      module.references.map((block) => card(block, [])),
    ),
    ...section("Specialization constants", table(["Id", "Name", "Type", "Default"], constants)),
    ...section("Inputs", stageTable(module.inputs)),
    ...section("Outputs", stageTable(module.outputs)),
    ...section("Entry points", table(["Name", "Stage", "Workgroup"], entries)),
  ];
}

export function interfaceView(reflection: Reflection | string): HTMLElement[] {
  if (typeof reflection === "string") return [element("p", "note", reflection)];
  const needs = (reflection.layout?.requirements ?? []).map(({ name, enablers }) => [
    name,
    enablers.map(enablerText).join(" or "),
  ]);
  return [
    ...reflection.modules.flatMap(moduleSections),
    ...section("The device needs", table(["For", "Enable"], needs)),
  ];
}
