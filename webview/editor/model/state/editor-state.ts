import { effect } from '@preact/signals-core';
import { Camera } from '../../../shared/camera';
import { Draft } from './draft';
import { Edits } from './edits';
import { Hand } from './hand';
import type { EditorHost } from './host';
import { Modes } from './modes';
import { Notice } from './notice';
import { Scenes } from './scenes';
import { Selection } from './selection';
import { ShownBoard } from './shown-board';
import { ShownRun } from './shown-run';

/** The part of the editor that gestures and features are given. It knows nothing of them. */
export class EditorState {
  readonly board = new ShownBoard();
  readonly run = new ShownRun();
  readonly notice = new Notice();
  readonly camera = new Camera();
  readonly hand = new Hand();
  readonly modes: Modes;
  readonly edits: Edits;
  readonly draft: Draft;
  readonly selection: Selection;
  readonly scenes: Scenes;

  constructor(readonly host: EditorHost) {
    this.modes = new Modes(host.savedView, this.board);
    this.edits = new Edits(host, this.board, this.notice);
    this.draft = new Draft(host, this.edits);
    this.selection = new Selection(host, this.edits);
    this.scenes = new Scenes(this.board, this.run, this.edits, this.modes);
    this.camera.chosen.value = host.savedView.camera;
    effect(() => {
      host.saveView({
        camera: this.camera.chosen.value,
        cursor: this.selection.cursor.value,
        showsTiming: this.modes.showsTiming.value,
        authoring: this.modes.wantsAuthoring.value,
        draft: this.draft.edit.value,
      });
    });
  }
}
