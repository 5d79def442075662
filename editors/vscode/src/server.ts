import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as vscode from 'vscode';
import { ExecuteCommandRequest, LanguageClient, type Middleware, type StaticFeature } from 'vscode-languageclient/node';

const takesStatus: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { spryStatus: true };
  },
  getState: () => ({ kind: 'static' }),
  initialize: () => undefined,
  clear: () => undefined,
};

const middleware: Middleware = {
  async provideInlayHints(document, range, token, next) {
    const settings = vscode.workspace.getConfiguration('spry.hints');
    const hints = await next(document, range, token);
    return hints?.filter((hint) =>
      settings.get(hint.kind === vscode.InlayHintKind.Parameter ? 'parameters' : 'placements'),
    );
  },
};

/** The process of spry-lsp, through its restarts. */
export class Server {
  private client: LanguageClient | undefined;

  constructor(private readonly listen: (client: LanguageClient) => void) {}

  async restart(): Promise<void> {
    await this.stop();
    const command = vscode.workspace.getConfiguration('spry').get('serverPath', 'spry-lsp');
    const documentSelector = ['glsl', 'hlsl'].flatMap((language) =>
      ['file', 'untitled'].map((scheme) => ({ language, scheme })),
    );
    // Windows would look for the program in the project's folder first, if that were the current one.
    const options = { cwd: vscode.env.appRoot };
    try {
      await promisify(execFile)(command, ['--version'], options);
    } catch {
      return void vscode.window.showErrorMessage(`Cannot run '${command}'. Install spry, or set spry.serverPath.`);
    }
    this.client = new LanguageClient('spry', 'spry', { command, options }, { documentSelector, middleware });
    this.client.registerFeature(takesStatus);
    this.listen(this.client);
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (this.client?.isRunning()) await this.client.dispose();
  }

  async execute<Result>(command: string, uri: vscode.Uri, ...more: string[]): Promise<Result> {
    if (!this.client?.isRunning()) throw new Error('spry-lsp is not running');
    const given = [this.client.code2ProtocolConverter.asUri(uri), ...more];
    return this.client.sendRequest(ExecuteCommandRequest.type, { command, arguments: given });
  }
}
