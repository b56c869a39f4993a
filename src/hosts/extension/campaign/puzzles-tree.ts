import * as vscode from 'vscode';
import { CLASSICS } from '../../../classics';
import { CHAPTERS, nextPuzzle, PUZZLE_NAMES, solvedCount, type PlayerFile, type PuzzleProgress } from '../../../features';
import { MEASURES, scoreText, stemOf } from '../../../model';
import { BOARD_VIEW_TYPE } from '../workspace/switch-editor';
import type { Tracker } from './tracker';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

const ICONS: Record<PuzzleProgress['status'], vscode.ThemeIcon> = {
  new: new vscode.ThemeIcon('circle-large-outline'),
  begun: new vscode.ThemeIcon('edit'),
  solved: new vscode.ThemeIcon('pass-filled', new vscode.ThemeColor('testing.iconPassed')),
  'at par': new vscode.ThemeIcon('star-full', new vscode.ThemeColor('charts.yellow')),
};

const { executeCommand, registerCommand } = vscode.commands;

const CLASSIC_ROWS = [
  ...CLASSICS,
  { name: 'puzzle15', title: 'puzzle15', summary: 'Sliding tiles, with the keys of the terminal game' },
];

interface Row extends vscode.TreeItem {
  readonly children?: readonly Row[];
}

// A row's command takes no arguments, since VS Code forgets those whenever the view refreshes, and a click then fails.
const startCommand = (name: string): vscode.Command => ({ command: `_hexpuzzle.startPuzzle.${name}`, title: 'Play' });
const classicCommand = (name: string): vscode.Command => ({ command: `_hexpuzzle.playClassic.${name}`, title: 'Play' });

export const registerRowCommands = (start: (name: string) => Promise<void>): vscode.Disposable =>
  vscode.Disposable.from(
    ...PUZZLE_NAMES.map((name) => registerCommand(startCommand(name).command, () => start(name))),
    ...CLASSIC_ROWS.map(({ name }) =>
      registerCommand(classicCommand(name).command, () => executeCommand('hexpuzzle.playClassic', name)),
    ),
  );

export class PuzzlesTree implements vscode.TreeDataProvider<Row> {
  readonly onDidChangeTreeData: vscode.Event<void>;

  constructor(private readonly tracker: Tracker) {
    this.onDidChangeTreeData = (listener) => tracker.onDidChange(() => void listener());
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    if (parent) return [...(parent.children ?? [])];
    const progress = await this.tracker.progress();
    const next = nextPuzzle(progress);
    const chapters = CHAPTERS.map(({ title, summary, puzzles }, index): Row => {
      const own = progress.filter(({ name }) => puzzles.includes(name));
      const isCurrent = !!next && own.includes(next);
      return {
        // VS Code remembers by id whether a row is open, so a chapter that becomes the current one needs a new id to open.
        id: `${title} ${isCurrent}`,
        label: `${index + 1}. ${title}`,
        description: `${solvedCount(own)} of ${own.length}`,
        tooltip: summary,
        accessibilityInformation: { label: `Chapter ${index + 1}, ${title}, ${solvedCount(own)} of ${own.length} solved` },
        collapsibleState: isCurrent ? Expanded : Collapsed,
        children: own.map(puzzleRow),
      };
    });
    return [nextRow(next, progress), ...chapters, classicsRow()];
  }
}

function nextRow(next: PuzzleProgress | undefined, progress: readonly PuzzleProgress[]): Row {
  const description = `${solvedCount(progress)} of ${progress.length} solved`;
  if (!next) return { id: 'next', label: 'Campaign complete', description, iconPath: ICONS['at par'] };
  return {
    id: 'next',
    label: `Next: ${next.puzzle.statement.title}`,
    description,
    iconPath: new vscode.ThemeIcon('play', new vscode.ThemeColor('debugIcon.startForeground')),
    command: startCommand(next.name),
  };
}

function puzzleRow({ name, puzzle: { statement, par }, playerFiles, best, status }: PuzzleProgress): Row {
  const scores = `${best ? `Your best: ${scoreText(best)}\n` : ''}Par: ${scoreText(par)}`;
  return {
    id: name,
    label: statement.title,
    description: best && MEASURES.map((measure) => `${best[measure]}/${par[measure] ?? '–'} ${measure}`).join(' · '),
    tooltip: `${statement.description}\n\n${scores}`,
    accessibilityInformation: { label: `${statement.title}, ${status}. ${scores.replace('\n', '. ')}` },
    iconPath: ICONS[status],
    contextValue: status === 'new' ? undefined : 'tried',
    command: startCommand(name),
    collapsibleState: playerFiles.length > 1 ? Collapsed : None,
    children: playerFiles.map(playerFileRow),
  };
}

function playerFileRow({ id, fileName, scoreOrReason }: PlayerFile): Row {
  return {
    id,
    label: stemOf(fileName),
    description: typeof scoreOrReason === 'string' ? scoreOrReason : scoreText(scoreOrReason),
    iconPath: ICONS[typeof scoreOrReason === 'string' ? 'begun' : 'solved'],
    command: { command: 'vscode.openWith', title: 'Open', arguments: [vscode.Uri.parse(id), BOARD_VIEW_TYPE] },
  };
}

const classicsRow = (): Row => ({
  id: 'classics',
  label: 'Classic games',
  collapsibleState: Collapsed,
  children: CLASSIC_ROWS.map(({ name, title, summary }) => ({
    id: `classic ${name}`,
    label: title,
    description: summary,
    tooltip: `${title}: ${summary}`,
    iconPath: new vscode.ThemeIcon('game'),
    command: classicCommand(name),
  })),
});
