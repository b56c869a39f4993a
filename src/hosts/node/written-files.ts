import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { VENDORED } from '../../features';

export const RECORD = `${VENDORED}/written.json`;

/** Version 0.1.0 kept no record. These are its command, notices and attributes, and its workflow for any folder. */
const FIRST_RELEASE = [
  '2fab6a37eebd0e5902fd5bfc1373c5dc63c50bbc002dbbeea46cf9924b470f14',
  'e700c7ba37e0272ac2115c1e0bc4520300b7695d43d2c12fbb29809f4116139f',
  '35277d6cb367fe517fcb94207fcf1921ae35b0e96faadca18ee109a8aa6226c4',
  '2da00a9729b9355d271f1317d6b4ee7ab8bef5980a965a98959713679e039c73',
];

const record = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.object({ version: v.string(), sha256: v.record(v.string(), v.string()) })),
  {
    version: '0.1.0',
    sha256: {},
  },
);

/** Git may have changed a file's line breaks, which is no edit. */
export const digestOf = (text: string): string => createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex');

/** A checkout may hold a link, which could lead to any file. */
export function readOwnFile(file: string): string | undefined {
  const isPlain = fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() && fs.realpathSync.native(file) === file;
  return isPlain ? fs.readFileSync(file, 'utf8') : undefined;
}

/** What an earlier `init` wrote in a folder, to tell its files from those that someone has edited. */
export class WrittenFiles {
  readonly version: string;
  private readonly digests: Record<string, string>;

  /** `folder` is the way from the top of the repository to `root`. */
  constructor(
    root: string,
    private readonly folder: string,
  ) {
    const { version, sha256 } = v.parse(record, readOwnFile(path.join(root, RECORD)));
    this.version = version;
    this.digests = { ...sha256 };
  }

  /** Whatever the file is called now, since the folder may have moved. */
  isUnedited(text: string): boolean {
    const forAnyFolder = text.replace(`    working-directory: ${JSON.stringify(this.folder || '.')}`, '');
    return Object.values(this.digests).includes(digestOf(text)) || FIRST_RELEASE.includes(digestOf(forAnyFolder));
  }

  note(name: string, text: string): void {
    this.digests[name] = digestOf(text);
  }

  recordText(version: string): string {
    return `${JSON.stringify({ version, sha256: this.digests }, null, 2)}\n`;
  }
}
