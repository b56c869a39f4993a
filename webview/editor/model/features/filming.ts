import { signal } from '@preact/signals-core';
import { scoreText, type Cell, type Shape } from '../../../../src/model';
import type { Film } from '../../../../src/protocol';
import type { Scene } from '../../../../src/scene';
import type { EditorState } from '../state/editor-state';
import type { SomeActions } from './actions';

/** All that a GIF is painted from. It has no functions, so that it can go to a worker. */
export interface GifJob extends Omit<Film, 'score'> {
  readonly scene: Omit<Scene, 'isOnBoard'>;
  readonly shape: Shape;
  /** In the order of a shot's values. */
  readonly tiles: readonly Cell[];
  readonly title: string;
  readonly subtitle: string;
}

export type GifNews = { readonly share: number } | { readonly bytes: Uint8Array };

/** Export as GIF, between the host, which runs the test and writes the file, and the worker that paints. */
export class Filming {
  readonly actions = { exportGif: () => this.state.host.send({ kind: 'film' }) } satisfies SomeActions;

  readonly job = signal<GifJob | undefined>(undefined);
  /** How much of the job is done, from 0 to 1. */
  readonly share = signal(0);

  constructor(private readonly state: EditorState) {}

  take({ score, ...film }: Film): void {
    const view = this.state.board.view.value;
    const still = this.state.scenes.still.value;
    if (!view || !still) return;
    const { isOnBoard: _, ...scene } = still;
    const { shape, tiles, statement, solutionAuthor } = view;
    const subtitle = [solutionAuthor && `Solution by ${solutionAuthor}`, score && scoreText(score)].filter(Boolean).join(' · ');
    this.share.value = 0;
    this.job.value = { ...film, scene, shape, tiles, title: statement.title || 'Hexpuzzle board', subtitle };
  }

  hear(news: GifNews): void {
    if ('share' in news) {
      this.share.value = news.share;
      return;
    }
    this.stop();
    this.state.host.send({ kind: 'gif', bytes: news.bytes });
  }

  stop(): void {
    this.job.value = undefined;
  }
}
