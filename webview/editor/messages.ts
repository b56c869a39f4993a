import { batch } from '@preact/signals';
import { patched, type ToView } from '../../src/protocol';
import { reveal } from '../shared/camera';
import { send } from '../shared/host';
import { takeOffer } from './assist/actions';
import { pasteTiles } from './board/clipboard';
import { glideInto } from './board/glide';
import { perform } from './board/perform';
import { takeBoard } from './debug/inside';
import { logLines } from './debug/log';
import { takeWaves } from './debug/waves';
import { takeExplanation } from './debug/why';
import { settle, submitSavedDraft } from './editing';
import { parts } from './parts/parts';
import { showSelected } from './selection';
import { board, marks, settings, takeFrame, tell, test, timing } from './state';

export function take(message: ToView): unknown {
  switch (message.kind) {
    case 'update':
      glideInto(message.frame);
      if (message.frame.playing) requestAnimationFrame(() => send({ kind: 'drawn' }));
      return batch(() => {
        const view = message.board && patched(board.value, message.board);
        if (view) takeBoard(view);
        if (message.timing) timing.value = patched(timing.value, message.timing);
        if (message.marks) marks.value = message.marks;
        if (message.test) test.value = message.test;
        if (message.frame.log) logLines.value = message.frame.log;
        settle(message.settled);
        takeFrame(message.frame);
        if (view) submitSavedDraft();
      });
    case 'why':
      return takeExplanation(message);
    case 'waves':
      return takeWaves(message);
    case 'notice':
      return tell(message.text);
    case 'action':
      return perform(message.action);
    case 'offer':
      return takeOffer(message.offer);
    case 'select':
      showSelected(message.cell, [message.cell]);
      return reveal(message.cell);
    case 'paste':
      return pasteTiles(message.tiles);
    case 'parts':
      return (parts.value = message.parts);
    case 'settings':
      return (settings.value = message);
  }
}
