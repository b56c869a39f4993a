// What the extension and the server say to each other beyond the standard protocol.

/** The extension's `initializationOptions`. Other editors send none. */
export interface InitializationOptions {
  /** The client has the commands that run and debug a test, and VS Code's own. */
  readonly isExtension?: boolean;
  /** The URI of the page that explains the problem codes. */
  readonly manual?: string;
}

/** `Files.read` and `Files.list`, asked of the client with `{ uri }`: only the editor can read every file system. */
export const READ_FILE_REQUEST = 'hexpuzzle/readFile';
export const LIST_FOLDER_REQUEST = 'hexpuzzle/listFolder';

/** Asked of the extension with a `ScriptJob`, so that a script runs once for the text and the board. It answers with the outcome. */
export const RUN_SCRIPT_REQUEST = 'hexpuzzle/runScript';

/** Asked of the extension with `{ uri }`. It answers with a `BoardRun`, or with null if the file has no board open. */
export const BOARD_RUN_REQUEST = 'hexpuzzle/boardRun';

/** The run that a file's board shows. */
export interface BoardRun {
  readonly testName: string;
  readonly seed: number;
}
