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
    return hints?.filter((hint) => settings.get(hint.kind === vscode.InlayHintKind.Parameter ? 'parameters' : 'placements'));
  },
};

/** The process of spry-lsp, through its restarts. */
export class Server {
  private client: LanguageClient | undefined;

  constructor(private readonly listen: (client: LanguageClient) => void) {}

  async restart(): Promise<void> {
    await this.stop();
    const command = vscode.workspace.getConfiguration('spry').get('serverPath', 'spry-lsp');
    const documentSelector = ['glsl', 'hlsl'].flatMap((language) => ['file', 'untitled'].map((scheme) => ({ language, scheme })));
    // Windows would look for the program in the project's folder first, if that were the current one.
    const options = { cwd: vscode.env.appRoot };
    this.client = new LanguageClient('spry', 'spry', { command, options }, { documentSelector, middleware });
    this.client.registerFeature(takesStatus);
    this.listen(this.client);
    try {
      await this.client.start();
    } catch {
      void vscode.window.showErrorMessage(`Cannot start '${command}'. Install spry, or set spry.serverPath.`);
    }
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
