import * as vscode from 'vscode';
import { nameOf } from '../../../base';
import { CLASSICS } from '../../../classics';
import {
  awaitsSolution,
  isSolved,
  type Collection,
  type JudgedFile,
  type ListedPuzzle,
  type Position,
  type PuzzleList,
  type PuzzleProgress,
} from '../../../features';
import { MEASURES, scoreText, stemOf, type Score } from '../../../model';
import { puzzlesIn, type Group } from '../../../text';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

/** What a click on a row does. */
export type Click =
  | { readonly kind: 'play'; readonly list: string; readonly puzzle: string }
  | { readonly kind: 'board' | 'text'; readonly id: string }
  | { readonly kind: 'player' }
  | { readonly kind: 'classic'; readonly name: string };

export interface Row extends vscode.TreeItem {
  readonly id: string;
  readonly click?: Click;
  /** The id of the pack's file, on a pack's own row. */
  readonly pack?: string;
  readonly children?: readonly Row[];
}

const ICONS: Record<PuzzleProgress['status'], vscode.ThemeIcon> = {
  new: new vscode.ThemeIcon('circle-large-outline'),
  checking: new vscode.ThemeIcon('ellipsis'),
  begun: new vscode.ThemeIcon('edit'),
  solved: new vscode.ThemeIcon('pass-filled', new vscode.ThemeColor('testing.iconPassed')),
  'at par': new vscode.ThemeIcon('star-full', new vscode.ThemeColor('charts.yellow')),
};
const FAULT_ICON = new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
const NEXT_ICON = new vscode.ThemeIcon('play', new vscode.ThemeColor('debugIcon.startForeground'));

/** Short enough to stand beside a title in the side bar. The tooltip has the words. */
const shortScore = (score: Score): string => MEASURES.map((measure) => score[measure]).join('/');

export const playing = ({ list, puzzle }: Position): Click => ({ kind: 'play', list: list.id, puzzle: puzzle.id });

/** The rows of one pack, of the campaign, or of the loose puzzles. */
export class ListRows {
  private readonly progress: ReadonlyMap<ListedPuzzle, PuzzleProgress>;
  private readonly next: ListedPuzzle | undefined;
  private readonly idCounts = new Map<string, number>();
  private chapters = 0;

  constructor(
    private readonly list: PuzzleList,
    collection: Collection,
  ) {
    this.progress = new Map(puzzlesIn(list).map((puzzle) => [puzzle, collection.progressOn(puzzle)]));
    this.next = [...this.progress.values()].find(awaitsSolution)?.puzzle;
  }

  top(): Row {
    const { list, next } = this;
    const leading: Row[] = [];
    if (list.hasErrors) {
      const click = { kind: 'text', id: list.id } as const;
      leading.push({ id: this.idFor('errors'), label: 'This pack has errors', iconPath: FAULT_ICON, click });
    }
    if (next)
      leading.push({
        id: this.idFor('next'),
        label: `Next: ${next.title}`,
        iconPath: NEXT_ICON,
        click: playing({ list, puzzle: next }),
      });
    return {
      ...this.groupRow(list, list.title, leading),
      ...(list.kind === 'pack' && { pack: list.id, contextValue: 'pack' }),
    };
  }

  /** VS Code refuses two rows with one id, and a pack may repeat a title or a puzzle. */
  private idFor(name: string): string {
    const count = (this.idCounts.get(name) ?? 0) + 1;
    this.idCounts.set(name, count);
    return JSON.stringify([this.list.id, name, count]);
  }

  private groupRow(group: Group<ListedPuzzle>, label: string, leading: readonly Row[] = []): Row {
    const puzzles = puzzlesIn(group);
    const progress = puzzles.flatMap((puzzle) => this.progress.get(puzzle) ?? []);
    const description = `${progress.filter(isSolved).length} of ${progress.length}`;
    const stars = progress.filter(({ status }) => status === 'at par').length;
    const isOpen = leading.length > 0 || (!!this.next && puzzles.includes(this.next));
    const inner = group.groups.map((own) =>
      this.groupRow(own, own.groups.length > 0 ? own.title : `${++this.chapters}. ${own.title}`),
    );
    return {
      // VS Code remembers by id whether a row is open, so a chapter that becomes the current one needs a new id to open.
      id: this.idFor(`${label} ${isOpen}`),
      label,
      description,
      tooltip: [label, group.description, `${description} solved, ${stars} at par.`].filter(Boolean).join('\n\n'),
      accessibilityInformation: { label: `${label}, ${description} solved` },
      collapsibleState: isOpen ? Expanded : Collapsed,
      children: [...leading, ...progress.slice(0, group.puzzles.length).map((own) => this.puzzleRow(own)), ...inner],
    };
  }

  private puzzleRow(progress: PuzzleProgress): Row {
    const { puzzle, files, best, status } = progress;
    const { title, description, par, isPlayable } = puzzle;
    const row = { id: this.idFor(puzzle.id), label: title };
    if (!isPlayable) {
      const tooltip = `${nameOf(puzzle.id)} is missing, or is not a puzzle.`;
      return { ...row, tooltip, iconPath: FAULT_ICON, click: { kind: 'text', id: this.list.id } };
    }
    const isBySolver = isSolved(progress) && !best;
    const scores = [
      ...(best ? [`Your best: ${scoreText(best)}`] : []),
      ...(isBySolver ? ["Only the solver's solution passes, and that earns no star"] : []),
      ...(scoreText(par) ? [`Par: ${scoreText(par)}`] : []),
    ];
    return {
      ...row,
      description: isBySolver ? 'solver' : best && shortScore(best),
      tooltip: [title, description, scores.join('\n')].filter(Boolean).join('\n\n'),
      accessibilityInformation: { label: [`${title}, ${status}`, ...scores].join('. ') },
      iconPath: ICONS[status],
      contextValue: status === 'new' ? undefined : 'tried',
      click: playing({ list: this.list, puzzle }),
      collapsibleState: files.length > 1 ? Collapsed : None,
      children: files.length > 1 ? files.map((file) => this.fileRow(file)) : [],
    };
  }

  private fileRow({ id, outcome }: JudgedFile): Row {
    const name = stemOf(nameOf(id));
    const row = { id: this.idFor(`file ${id}`), label: name, click: { kind: 'board', id } } as const;
    if (typeof outcome !== 'object') return { ...row, description: outcome, iconPath: ICONS[outcome ? 'begun' : 'checking'] };
    return { ...row, description: shortScore(outcome), tooltip: `${name}: ${scoreText(outcome)}`, iconPath: ICONS.solved };
  }
}

export const classicsRow = (): Row => ({
  id: 'classics',
  label: 'Classic games',
  collapsibleState: Collapsed,
  children: [
    ...CLASSICS,
    { name: 'puzzle15', title: 'puzzle15', summary: 'Sliding tiles, with the keys of the terminal game' },
  ].map(({ name, title, summary }) => ({
    id: `classic ${name}`,
    label: title,
    tooltip: `${title}: ${summary}`,
    iconPath: new vscode.ThemeIcon('game'),
    click: { kind: 'classic', name },
  })),
});

export const playerRow = (name: string): Row => ({
  id: 'player',
  label: name ? `Player: ${name}` : 'Set your name…',
  tooltip: 'Progress counts the solutions that have this name as their author, and those with no author. Click to change it.',
  iconPath: new vscode.ThemeIcon('account'),
  click: { kind: 'player' },
});
