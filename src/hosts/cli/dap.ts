import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { DebugProtocol } from '@vscode/debugprotocol';
import { StreamMessageReader, StreamMessageWriter, type Message } from 'vscode-jsonrpc/node';
import { URI } from 'vscode-uri';
import { DebugAdapter, onTiles, SourceMap, TileTracker, whyNotRunnable, type DebugHost } from '../../features';
import { Session } from '../../run';
import { Library, readFile } from '../../text';
import { readNamedFile } from '../node/disk';
import { FILES_BY_URI } from './files';

/** A file is known by its real path, and named to the client as the client named it. */
const spellings = new Map<string, string>();
const pathOf = (id: string): string => spellings.get(id) ?? URI.parse(id).fsPath;

function idOf(name: string): string {
  const file = name.startsWith('file:') ? URI.parse(name).fsPath : path.resolve(name);
  const id = URI.file(existsSync(file) ? realpathSync.native(file) : file).toString();
  spellings.set(id, file);
  return id;
}

const trackers = new Map<string, TileTracker>();

const HOST: DebugHost = {
  showsBoard: false,
  idOf,
  pathOf,

  async read(id) {
    const content = await readNamedFile(pathOf(id));
    return 'text' in content ? readFile(content.text) : undefined;
  },

  async open(id) {
    const content = await readNamedFile(pathOf(id));
    if (!('text' in content)) return `Cannot read ${pathOf(id)}: ${content.reason}.`;
    const loaded = await new Library(FILES_BY_URI).load(id, content.text);
    const refusal = whyNotRunnable(loaded);
    if (refusal) return refusal;
    const map = new SourceMap(loaded, FILES_BY_URI.resolve);
    const tracker = trackers.get(id) ?? new TileTracker();
    trackers.set(id, tracker);
    tracker.update(loaded, () => map);
    const session = new Session(tracker);
    session.speed = 'flat out';
    session.load(loaded.puzzle, loaded.runnable);
    // There is no board to show the background check, so it is not run.
    session.background.stop();
    return {
      session,
      map,
      anchors: tracker,
      setBreakpoints: (breakpoints) => session.marks.setBreakpoints({ tiles: onTiles(map, breakpoints) }),
      close: () => session.dispose(),
    };
  },
};

/** Debug messages are framed like those of a language server, so the same reader and writer serve. */
export function serveDebugAdapter(): void {
  const reader = new StreamMessageReader(process.stdin);
  const writer = new StreamMessageWriter(process.stdout);
  const adapter = new DebugAdapter(HOST, (message) => void writer.write(message as unknown as Message));
  let answered = Promise.resolve();
  const leave = (): void =>
    void answered.then(() => {
      adapter.dispose();
      process.stdin.destroy();
    });
  reader.onError((error) => console.error(`hexpuzzle: cannot read a message: ${error.message}`));
  // The reader decodes its last messages after the stream has ended.
  reader.onClose(() => setImmediate(leave));
  reader.listen((message) => {
    const request = message as unknown as DebugProtocol.Request | null;
    if (request?.type !== 'request') return;
    answered = adapter.receive(request);
    if (request.command === 'disconnect') leave();
  });
}
