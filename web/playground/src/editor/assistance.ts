// Completion and hover, from the compiler.
import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView } from "@codemirror/view";
import type * as spry from "spry-compiler";
import { element } from "../dom";
import type { Project } from "../project";
import { request } from "../service";

/** Where CodeMirror has another name for the icon. */
const icons: Partial<Record<spry.Kind, string>> = {
  parameter: "variable",
  member: "property",
  block: "class",
  macro: "constant",
  annotation: "keyword",
};

function choiceOf({ name, kind, detail, comment, prerequisite }: spry.Completion): Completion {
  const apply = (view: EditorView, _: Completion, from: number, to: number) => {
    const line = prerequisite ? [{ from: prerequisite.start, to: prerequisite.end, insert: prerequisite.text }] : [];
    const changes = view.state.changes([{ from, to, insert: name }, ...line]);
    view.dispatch({ changes, selection: { anchor: changes.mapPos(to, 1) }, userEvent: "input.complete" });
  };
  return { label: name, type: icons[kind] ?? kind, detail, info: comment || undefined, apply };
}

async function complete(context: CompletionContext, project: Project) {
  if (!context.explicit && !context.matchBefore(/(?:\b[A-Za-z_]\w*|[\w)\]]\.|#|#\s*include\s*["<][^">]*)$/))
    return null;
  const { start, items, includeFolder } = await request("complete", project, context.pos);
  if (includeFolder !== null) {
    const names = project.files.map(({ name }) => name).filter((name) => name.startsWith(includeFolder));
    return { from: start, options: names.map((name) => ({ label: name.slice(includeFolder.length) })) };
  }
  // An edit to another file cannot be made from here.
  const own = items.map((item) => (item.prerequisite?.file === project.open ? item : { ...item, prerequisite: null }));
  return { from: start, options: own.map(choiceOf), filter: false };
}

async function hover(project: Project, offset: number) {
  const found = await request("hover", project, offset);
  if (!found) return null;
  const { start, end, declaration, expansion, placements, comment } = found;
  const code = [declaration, expansion ?? ""].filter(Boolean).map((text) => element("pre", "", text));
  const prose = [...placements, comment].filter(Boolean).map((text) => element("p", "", text));
  return { pos: start, end, above: true, create: () => ({ dom: element("div", "hover", ...code, ...prose) }) };
}

/** Where the compiler fails, the list of problems says so. */
export function assistance(project: () => Project): Extension {
  return [
    autocompletion({ override: [(context) => complete(context, project()).catch(() => null)] }),
    hoverTooltip((_, offset) => hover(project(), offset).catch(() => null)),
  ];
}
