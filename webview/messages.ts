import { batch } from '@preact/signals';
import type { ToView } from '../src/protocol/to-view';
import { insertNear } from './board/arrange';
import { reveal } from './board/camera';
import { glideInto } from './board/glide';
import { perform } from './board/perform';
import { settle } from './editing';
import { parts } from './parts/parts';
import { cursor, showSelected } from './selection';
import { board, settings, takeFrame, tell, test } from './state';

export function take(message: ToView): unknown {
  switch (message.kind) {
    case 'update':
      glideInto(message.frame);
      return batch(() => {
        if (message.board) board.value = message.board;
        if (message.test) test.value = message.test;
        settle(message.settled);
        takeFrame(message.frame);
      });
    case 'notice':
      return tell(message.text);
    case 'action':
      return perform(message.action);
    case 'select':
      showSelected(message.cell, [message.cell]);
      return reveal(message.cell);
    case 'paste':
      return insertNear(message.tiles, cursor.value);
    case 'parts':
      return (parts.value = message.parts);
    case 'settings':
      return (settings.value = message);
  }
}
