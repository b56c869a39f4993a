import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isWithin, normalUri } from '../../base';
import { listNothing, type Files } from '../format/files';
import { Library, type Loaded } from '../format/library';
import { ScriptWatch } from '../script/script-watch';

/** A document that the editor has open, loaded once for all the requests between two changes. */
export class OpenDocument {
  readonly id: string;
  /** For half-typed text that has been completed, which must not displace the real text. */
  readonly drafts: Library;
  readonly scriptWatch: ScriptWatch;
  private readonly library: Library;
  private readonly needs = new Set<string>();
  private current: Promise<Loaded> | undefined;

  constructor(
    readonly document: TextDocument,
    files: Files,
    onScriptEnd: () => void,
  ) {
    this.scriptWatch = new ScriptWatch(files.scripts, onScriptEnd);
    this.id = normalUri(document.uri);
    this.drafts = new Library({ resolve: files.resolve, read: (uri) => files.read(uri), list: listNothing });
    this.library = new Library({
      resolve: files.resolve,
      read: (uri) => {
        this.needs.add(uri);
        return files.read(uri);
      },
      list: files.list,
      scripts: files.scripts,
    });
  }

  /** It never waits for a script. */
  load(): Promise<Loaded> {
    return (this.current ??= this.library.loadAtOnce(this.id, this.document.getText()));
  }

  isCurrent(loading: Promise<Loaded>): boolean {
    return this.current === loading;
  }

  forget(): void {
    this.current = undefined;
    this.needs.clear();
  }

  /** Whether it links to this file, or to one in this folder. */
  dependsOn(uri: string): boolean {
    return [...this.needs].some((needed) => isWithin(needed, uri));
  }
}
