import type { DebugProtocol } from '@vscode/debugprotocol';
import type { DebugHost } from './debuggee';
import type { Place } from './source-map';

/** The other end of the protocol, and the way in which it counts lines and names files. */
export class Client {
  private sequence = 0;
  private first = { line: 1, character: 1 };
  private wantsUris = false;

  constructor(
    private readonly host: DebugHost,
    private readonly transmit: (message: DebugProtocol.ProtocolMessage) => void,
  ) {}

  get showsBoard(): boolean {
    return this.host.showsBoard;
  }

  greet({ linesStartAt1 = true, columnsStartAt1 = true, pathFormat }: DebugProtocol.InitializeRequestArguments): void {
    this.first = { line: Number(linesStartAt1), character: Number(columnsStartAt1) };
    this.wantsUris = pathFormat === 'uri';
  }

  respond({ seq, command }: DebugProtocol.Request, outcome: Pick<DebugProtocol.Response, 'success' | 'message' | 'body'>): void {
    const response: DebugProtocol.Response = { seq: ++this.sequence, type: 'response', request_seq: seq, command, ...outcome };
    this.transmit(response);
  }

  notify<Event extends DebugProtocol.Event>(event: string, body?: Event['body']): void {
    const message: DebugProtocol.Event = { seq: ++this.sequence, type: 'event', event, body };
    this.transmit(message);
  }

  print(text: string, category: 'console' | 'stdout' | 'stderr' = 'console'): void {
    this.notify<DebugProtocol.OutputEvent>('output', { category, output: `${text}\n` });
  }

  placeOf({ line, column }: { line: number; column?: number }): Place {
    return { line: line - this.first.line, character: column === undefined ? 0 : column - this.first.character };
  }

  locationOf(id: string, { line, character }: Place): { source: DebugProtocol.Source; line: number; column: number } {
    const path = this.wantsUris ? id : this.host.pathOf(id);
    return {
      source: { name: this.host.pathOf(id).replace(/^.*[\\/]/, ''), path },
      line: line + this.first.line,
      column: character + this.first.character,
    };
  }
}
