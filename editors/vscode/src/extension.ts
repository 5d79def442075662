import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

import { Server } from './server';
import { StatusView } from './status';
import { OutputViews } from './views';

const AUTOMATIC = 'Let the server choose';

interface Permutations {
  current: string;
  all: string[];
}

let server: Server | undefined;

async function pickPermutation(from: Server, uri: vscode.Uri): Promise<void> {
  const { current, all } = await from.execute<Permutations>('spry.permutations', uri);
  const items = [...all, AUTOMATIC].map((label) => ({ label, description: label === current ? 'current' : undefined }));
  const picked = await vscode.window.showQuickPick(items, { title: 'Check this file as' });
  if (picked) await from.execute('spry.choosePermutation', uri, picked.label === AUTOMATIC ? '' : picked.label);
}

function registerForFile(command: string, run: (uri: vscode.Uri) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(command, async () => {
    const editor = vscode.window.activeTextEditor;
    if (editor) await run(editor.document.uri);
  });
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const status = new StatusView();
  const own = new Server((client: LanguageClient) => {
    client.onNotification('spry/status', (report) => {
      const uri = client.protocol2CodeConverter.asUri(report.uri);
      status.update(uri, report);
      views.refresh(uri);
    });
  });
  const views = new OutputViews(own);
  server = own;
  context.subscriptions.push(
    status,
    views,
    registerForFile('spry.showSpirv', (uri) => views.show('spry.spirv', uri)),
    registerForFile('spry.showPreprocessed', (uri) => views.show('spry.preprocessed', uri)),
    registerForFile('spry.pickPermutation', (uri) => pickPermutation(own, uri)),
    vscode.commands.registerCommand('spry.restart', () => own.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration('spry')) await own.restart();
    }),
  );
  await own.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
