import * as vscode from 'vscode';

import type { Server } from './server';

const SCHEME = 'spry-output';
const SUFFIXES = { 'spry.spirv': '.spv.txt', 'spry.preprocessed': '.i' };

type Command = keyof typeof SUFFIXES;

function viewOf(command: Command, source: vscode.Uri): vscode.Uri {
  return vscode.Uri.from({
    scheme: SCHEME,
    path: source.path + SUFFIXES[command],
    query: source.toString(),
    fragment: command,
  });
}

/** Read-only editors with a file's SPIR-V or its preprocessed text, which follow the edits. */
export class OutputViews implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);

  constructor(private readonly server: Server) {}

  async show(command: Command, source: vscode.Uri): Promise<void> {
    const document = await vscode.workspace.openTextDocument(viewOf(command, source));
    await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  }

  refresh(source: vscode.Uri): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === SCHEME && uri.query === source.toString()) this.changes.fire(uri);
    }
  }

  async provideTextDocumentContent(view: vscode.Uri): Promise<string> {
    try {
      return await this.server.execute<string>(view.fragment, vscode.Uri.parse(view.query));
    } catch (error) {
      return `// ${error instanceof Error ? error.message : String(error)}`;
    }
  }

  dispose(): void {
    this.registration.dispose();
    this.changes.dispose();
  }
}
