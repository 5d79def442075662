import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient';

const LONGEST_LABEL = 48;

/** The parameters of `spry/status`. */
export interface Report {
  permutation: string;
  isGuessed: boolean;
  inactive: Range[];
}

/** Shows how each file is compiled: its permutation in the status bar, and its inactive branches dimmed. */
export class StatusView implements vscode.Disposable {
  private readonly reports = new Map<string, Report>();
  private readonly item = vscode.window.createStatusBarItem('spry.permutation', vscode.StatusBarAlignment.Right, 101);
  private readonly dimmed = vscode.window.createTextEditorDecorationType({ opacity: '0.5' });
  private readonly owned = vscode.Disposable.from(
    this.item,
    this.dimmed,
    vscode.window.onDidChangeActiveTextEditor(() => this.draw()),
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    vscode.workspace.onDidCloseTextDocument((document) => this.reports.delete(document.uri.toString())),
  );

  constructor() {
    this.item.name = 'Shader permutation';
    this.item.command = 'spry.pickPermutation';
  }

  update(uri: vscode.Uri, report: Report): void {
    this.reports.set(uri.toString(), report);
    this.draw();
  }

  dispose(): void {
    this.owned.dispose();
  }

  private reportFor(editor: vscode.TextEditor | undefined): Report | undefined {
    return editor && this.reports.get(editor.document.uri.toString());
  }

  private draw(): void {
    const dims = vscode.workspace.getConfiguration('spry').get('dimInactiveBranches');
    for (const editor of vscode.window.visibleTextEditors) {
      const ranges = dims ? (this.reportFor(editor)?.inactive ?? []) : [];
      editor.setDecorations(
        this.dimmed,
        ranges.map(({ start, end }) => new vscode.Range(start.line, start.character, end.line, end.character)),
      );
    }
    const report = this.reportFor(vscode.window.activeTextEditor);
    if (!report) return this.item.hide();
    const label = report.permutation;
    const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}…` : label;
    // In a macro's value, `$(` would start an icon.
    this.item.text = `$(${report.isGuessed ? 'question' : 'symbol-enum'}) ${short.replaceAll('$(', '\\$(')}`;
    this.item.tooltip = `${label}\n${report.isGuessed ? 'Guessed, since no command names this file. ' : ''}Click to pick another.`;
    this.item.show();
  }
}
