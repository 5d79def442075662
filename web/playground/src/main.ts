import { copy, messageOf, notify } from "./dialogs";
import { byId, onClick } from "./dom";
import { SourceEditor } from "./editor/source";
import { examples } from "./examples";
import { commandLine, moduleName } from "./project";
import { request } from "./service";
import { lastShown } from "./storage";
import { connectTheme } from "./theme";
import { connectFiles, download, showFiles } from "./views/files";
import { OutputPanes } from "./views/output";
import { showProblems } from "./views/problems";
import { connectProjects, openLink } from "./views/projects";
import { connectSettings, showSettings } from "./views/settings";
import { Workspace } from "./workspace";

const workspace = new Workspace(examples[0]);
const editor = new SourceEditor(byId("editor"), workspace);
const panes = new OutputPanes((origin) => editor.link(origin));
let isCompiling = false;
let lastSource = "";

/** One compile runs at a time. What is typed meanwhile is compiled next, and only the latest result is shown. */
async function compile(): Promise<void> {
  if (isCompiling) return;
  isCompiling = true;
  const { project, turn } = workspace;
  const report = await request("compile", project).catch((error) => notify(`The compiler failed: ${messageOf(error)}`));
  isCompiling = false;
  if (project !== workspace.project) return compile();
  if (!report) return;
  const source = `${turn} ${project.settings.main}`;
  editor.showReport(report);
  showProblems(project, report.findings, (span) => editor.select(span));
  panes.show(report, source === lastSource);
  if (byId("editor").contains(document.activeElement)) panes.link(editor.cursorLine, false);
  lastSource = source;
}

workspace.onChange = () => {
  showFiles(workspace);
  showSettings(workspace.project);
  editor.showOpenFile();
  byId("command").textContent = commandLine(workspace.project);
  void compile();
};

editor.onMove = () => {
  panes.link(editor.cursorLine, true);
  editor.link(undefined);
};

connectTheme();
connectSettings(workspace);
connectFiles(workspace);
connectProjects(workspace);
onClick("copy-command", () => copy(commandLine(workspace.project), "command line"));
onClick("download", () => panes.words && download(moduleName(workspace.project), panes.words));
addEventListener("beforeunload", (event) => {
  if (workspace.isUnsaved) event.preventDefault();
});

const earlier = lastShown();
workspace.open(earlier?.project ?? examples[0], earlier?.key);
void openLink(workspace);
