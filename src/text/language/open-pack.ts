import type { DocumentLink } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isWithin, normalUri } from '../../base';
import { withEncodingChecked } from '../format/encoding';
import type { Files } from '../format/files';
import { rangeIn } from '../format/positions';
import { checkPack, type CheckedPack } from '../pack/check-pack';
import { puzzlesIn, readPack } from '../pack/read-pack';

/** Lets a burst of typing end first, since each check reads every puzzle. */
const QUIET_MILLISECONDS = 100;

/** A pack that the editor has open. */
export class OpenPack {
  readonly id: string;
  private last: CheckedPack | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly document: TextDocument,
    private readonly files: Files,
    private readonly publish: (checked: CheckedPack) => Promise<void>,
    private readonly log: (error: unknown) => void,
  ) {
    this.id = normalUri(document.uri);
  }

  check(): void {
    clearTimeout(this.timer);
    const timer = setTimeout(() => void this.checkNow(() => this.timer === timer).catch(this.log), QUIET_MILLISECONDS);
    this.timer = timer;
  }

  private async checkNow(isCurrent: () => boolean): Promise<void> {
    const own = await withEncodingChecked(this.document.getText(), () => this.files.read(this.id));
    const checked = await checkPack(this.id, own, this.files, this.last);
    if (!isCurrent()) return;
    this.last = checked;
    await this.publish(checked);
  }

  /** Whether it lists this file, or one in this folder. Until the first check has ended, it may. */
  dependsOn(uri: string): boolean {
    return !this.last || puzzlesIn(this.last.file).some(({ path }) => isWithin(this.files.resolve(this.id, path), uri));
  }

  links(): DocumentLink[] {
    const file = readPack(this.document.getText());
    return puzzlesIn(file).map((listed) => ({ range: rangeIn(file, listed), target: this.files.resolve(this.id, listed.path) }));
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
