import { readFile } from '../../../text';
import { Draft, type KeyPath } from './draft';
import { keyedItems } from './items';
import { bothReorder, mergedOrder } from './key-order';
import { piecesOf, type Block, type Outline, type Piece } from './pieces';
import { keyedValues } from './stream-values';
import { changedSide, each, type Three } from './three-way';
import { chosen, mergeBraced, mergeByLines, possibleRenames, type Versions } from './within-piece';

const NO_BLOCK: Block = { pieces: new Map() };

export const TILE_SECTIONS = ['fixed', 'tiles'];

/** The sections whose keys are cells. */
export const CELL_SECTIONS = [...TILE_SECTIONS, 'notes'];

export const pathId = (path: KeyPath): string => path.join('\n');

const isCell = ([section = '', cell]: KeyPath): boolean => cell !== undefined && CELL_SECTIONS.includes(section);
const holdsStreams = (path: KeyPath): boolean => ['inputs', 'outputs'].includes(path.at(-1) ?? '') || pathId(path) === 'views';
const isStream = (path: KeyPath): boolean => holdsStreams(path.slice(0, -1));
/** A section whose parts are independent. Deleting it deletes the parts that it had, and not those that the other side adds. */
const isCollection = (path: KeyPath): boolean =>
  [...CELL_SECTIONS, 'tests', 'hints', 'limits', 'par', 'views'].includes(pathId(path));
/** A value that must come whole from one side: if both sides add it, their parts cannot be mixed. */
const isOneThing = (path: KeyPath): boolean =>
  isStream(path) || pathId(path) === pathId(['limits', 'tiles']) || (path[0] === 'tests' && path.length === 2);

const isList = ({ style }: Block): boolean => !!style?.endsWith('-');
const hasParts = (piece: Piece | undefined): boolean => !!piece?.block?.pieces.size;
const valueOf = (piece: Piece | undefined): string | undefined => (piece?.block && !hasParts(piece) ? undefined : piece?.meaning);
const differ = ([, ours, theirs]: Versions): boolean => valueOf(ours) !== valueOf(theirs);

function mergedRemark(versions: Versions): string {
  const remarks = each(versions, (piece) => piece?.remark ?? '');
  const side = changedSide(remarks);
  return side ? remarks[side] : [remarks[1], remarks[2].trim()].filter(Boolean).join(' ').replace(/^#/, ' #');
}

/** True if both sides have changed something that one has made or removed as a whole. */
function clashAsWholes(versions: Versions, path: KeyPath): boolean {
  const [base, ours, theirs] = each(versions, valueOf);
  if (isCollection(path) || changedSide([base, ours, theirs])) return false;
  return base === undefined ? isOneThing(path) : ours === undefined || theirs === undefined;
}

/** The blocks under keys that mean the same in all three. Nothing if a list's items cannot be matched up. */
function keyedBlocks(blocks: Three<Block>, path: KeyPath): Three<Block> | undefined {
  if (!blocks.some(isList)) return blocks;
  const keyed = isStream(path) ? keyedValues(blocks) : keyedItems(blocks);
  return keyed && !bothReorder(keyed) ? keyed : undefined;
}

/**
 * Merges three versions piece by piece, into a draft.
 *
 * This is a structured three-way merge. Pieces are matched by key, not by line. A piece that one side changed is taken from
 * that side, and one that both changed is merged by its own parts in turn. What cannot be split further is a conflict.
 */
export class PieceMerger {
  /** Somewhere the sides are laid out too differently to combine, and conflict for that reason alone. */
  layoutsClash = false;

  /** A piece whose `pathId` is `contested` conflicts unless both sides have it the same. */
  constructor(
    readonly draft: Draft,
    private readonly contested: ReadonlySet<string>,
  ) {}

  /** False if the versions cannot be combined even at the top. */
  outline(outlines: Three<Outline>, path: KeyPath = []): boolean {
    const blocks = each(outlines, ({ block }) => block);
    if (!this.fitTogether(blocks)) return false;
    this.block(blocks, path);
    this.draft.comments(each(outlines, ({ tail }) => tail));
    return true;
  }

  private fitTogether([, ours, theirs]: Three<Block>): boolean {
    return ours.style === undefined || theirs.style === undefined || ours.style === theirs.style;
  }

  private block(blocks: Three<Block>, path: KeyPath): void {
    const renames = new Set(holdsStreams(path) ? possibleRenames(each(blocks, ({ pieces }) => pieces)) : []);
    for (const key of mergedOrder(blocks)) {
      const versions = each(blocks, ({ pieces }) => pieces.get(key));
      const inner = [...path, key];
      this.draft.comments(each(versions, (piece) => piece?.lead ?? []));
      const isContested = (renames.has(key) || this.contested.has(pathId(inner))) && differ(versions);
      if (isContested) this.conflict(versions, inner);
      else if (versions.some(hasParts) || versions.every((piece) => !piece || piece.block)) this.opened(versions, inner);
      else this.closed(versions, inner);
    }
  }

  /** Merges a key that has a block under it in at least one version. */
  private opened(versions: Versions, path: KeyPath): void {
    if (clashAsWholes(versions, path)) return this.conflict(versions, path);
    const written = each(versions, (piece) => piece?.block ?? NO_BLOCK);
    const fits = versions.every((piece) => !piece || piece.block) && this.fitTogether(written);
    const blocks = fits ? keyedBlocks(written, path) : undefined;
    if (!blocks) {
      const side = chosen(each(versions, (piece) => piece && { code: piece.text, meaning: piece.meaning }));
      if (!side) {
        this.layoutsClash ||= !fits;
        this.conflict(versions, path);
      } else if (versions[side]) this.draft.writeWhole(path, versions[side].text);
      return;
    }
    // A key that one side has deleted stays for as long as something is left under it.
    const side = changedSide(each(versions, (piece) => piece?.code)) ?? (versions[1] ? 1 : 2);
    const remark = mergedRemark(versions);
    const line = ((versions[side] ?? versions[side === 1 ? 2 : 1])?.code ?? '') + remark;
    this.draft.writeUnder(path, line, !versions[side] && !remark.trim(), () => this.block(blocks, path));
  }

  private closed(versions: Versions, path: KeyPath): void {
    const side = chosen(versions);
    const code = side ? versions[side]?.code : this.combined(versions, path);
    const remark = mergedRemark(versions);
    if (code !== undefined) this.draft.write(path, code, remark);
    else if (!side) this.conflict(versions, path);
    // One side may have deleted what the other has written a comment on.
    else if (remark !== versions[0]?.remark) this.draft.remarkAlone(versions[0]?.code ?? '', remark);
  }

  /** The changes that both sides have made within one piece, if they go together. */
  private combined(versions: Versions, path: KeyPath): string | undefined {
    if (isCell(path) || clashAsWholes(versions, path)) return undefined;
    if (versions.some((piece) => piece?.isGuess && piece.fields)) return undefined;
    if (versions.every((piece) => piece?.isBlockItem)) return this.blockItem(versions, path);
    if (versions.some((piece) => piece?.isBlockItem)) this.layoutsClash = true;
    const braced = mergeBraced(versions, holdsStreams(path));
    if (braced !== undefined || pathId(path) !== 'notes') return braced ?? mergeByLines(versions);
    // In the clean form each note has a line, and merges or conflicts by itself.
    this.layoutsClash = true;
    return undefined;
  }

  /** A test shares its first line with the list's dash. Without that, it merges as a file does. */
  private blockItem(versions: Versions, path: KeyPath): string | undefined {
    const texts = each(versions, (piece) => `${piece?.code.replace('-', ' ') ?? ''}\n`);
    const [base, ours, theirs] = each(texts, (text) => piecesOf(readFile(text)));
    const merger = new PieceMerger(new Draft(texts), new Set());
    const fits = !!base && !!ours && !!theirs && merger.outline([base, ours, theirs], path);
    this.layoutsClash ||= !fits || merger.layoutsClash;
    if (!fits || merger.draft.conflicts.length > 0) return undefined;
    const dash = /^ *-/.exec(versions[1]?.code ?? '')?.[0] ?? '';
    const text = merger.draft.resolvedOurWay().slice(0, -1);
    return text.replace(/^ +(?=[^\s#])/m, (indent) => dash + indent.slice(dash.length));
  }

  private conflict(versions: Versions, path: KeyPath): void {
    this.draft.conflict(
      path,
      each(versions, (piece) => piece?.text),
    );
  }
}
