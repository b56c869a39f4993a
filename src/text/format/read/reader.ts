import { grouped, quoted } from '../../../base';
import {
  commaAdvice,
  isPuzzleName,
  NA,
  NA_WORD,
  parseInteger,
  parseNumber,
  PORT_NAMES,
  SIZE_LIMITS,
  withinCoordinateLimit,
  type Cell,
  type Port,
} from '../../../model';
import type { Details, ProblemCode, ProblemList, Span } from '../problem';
import { beginsLine, BULLET, bulletAdvice, foreignLetterNote } from '../stray-characters';
import { BACKSLASH_ADVICE } from '../yaml/syntax-advice';
import { entriesOf, isNull, originalOf, type Anchor, type Entry, type Node, type Scalar } from '../yaml/tree';
import type { IntegerForm } from './keys';
import {
  FLAG_WORDS,
  keyIdentity,
  numbersLike,
  parseCell,
  PORT_WORDS,
  portsLike,
  UNLIMITED,
  withPlainDashes,
  type Words,
} from './spelling';

export type Fields<Key extends string> = Partial<Record<Key, Entry>>;

/** A key, as it is written, that the first format does not have. */
export interface NewerKey extends Span {
  readonly name: string;
  readonly format: number;
  /** The top-level key that it is, or stands under. */
  readonly section: string;
}

/** The escapes that YAML turns into a character that no one means in a path. */
const CONTROL_ESCAPE = /\\[0abefnrtvLNP_]/;

export const isUnlimited = (node: Node | undefined): boolean => node?.kind === 'scalar' && !!UNLIMITED.meaningOf(node.text);

/**
 * Reads YAML nodes as the things that a puzzle is made of. Each method gives `undefined` for a node that is
 * missing or empty, and also for one that is wrong, after reporting why.
 */
export class Reader {
  private readonly aliased = new Map<Anchor, { keys: Words<string>; fields: Fields<string> }>();

  constructor(
    readonly source: string,
    private readonly problems: ProblemList,
    readonly section?: string,
    readonly newerKeys: NewerKey[] = [],
  ) {}

  in(section: string): Reader {
    return new Reader(this.source, this.problems, section, this.newerKeys);
  }

  report(span: Span, code: ProblemCode, message: string, details?: Details): undefined {
    this.problems.report(span, code, message, details, this.section);
    return undefined;
  }

  entries(node: Node | undefined, example: string, identity = keyIdentity): readonly Entry[] {
    if (!node || isNull(node) || (node.kind === 'list' && node.items.length === 0)) return [];
    if (node.kind === 'mapping') return entriesOf(node, identity);
    return this.report(node, 'bad-value', `Keys with values belong here, as in ${example}.`) ?? [];
  }

  /** Looks up each key of a mapping, reporting those that are unknown or repeated. */
  fields<Key extends string>(
    node: Node | undefined,
    keys: Words<Key>,
    example: string,
    unknown: ProblemCode = 'unknown-key',
  ): Fields<Key> {
    // What an alias shares is read once, however often it is used.
    const known = node?.alias && this.aliased.get(node.alias);
    if (known?.keys === keys) return known.fields;
    const fields: Fields<Key> = {};
    if (node?.alias) this.aliased.set(node.alias, { keys, fields });
    const entries = this.entries(node, example);
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index]!;
      const word = entry.key.kind === 'scalar' ? entry.key.text : this.source.slice(entry.key.start, entry.key.end);
      const key = keys.meaningOf(word);
      if (key === undefined) index += this.explainStray(entries, index, word, keys, unknown);
      else if (fields[key]) this.report(entry.key, 'syntax', `${key} is given twice. Keep one.`);
      else if (entry.bare) this.report(entry.key, 'bad-value', `${key} needs a colon and a value.`);
      else {
        fields[key] = entry;
        this.noteFormat(key, entry.key, keys.table?.[key]?.format);
      }
    }
    return fields;
  }

  noteFormat(name: string, { start, end }: Span, format: number | undefined): void {
    if (format) this.newerKeys.push({ start, end, name, format, section: this.section ?? name });
  }

  /**
   * Reports an entry whose key is unknown. Gives the number of entries after it that belong to the same fault, and should be
   * skipped.
   */
  private explainStray(
    entries: readonly Entry[],
    index: number,
    word: string,
    keys: Words<string>,
    unknown: ProblemCode,
  ): number {
    const previous = entries[index - 1];
    const entry = entries[index]!;
    const before = entry.bare && previous?.value.kind === 'scalar' ? previous.value : undefined;
    /**
     * The bare words from this entry on that `fits` accepts. They are the rest of a value that commas split, as in `value:
     * 1,5` or `in: NE, W`.
     */
    const pieces = (fits: (text: string) => boolean): Scalar[] => {
      const run: Scalar[] = [];
      for (
        let next = entries[index];
        next?.bare && next.key.kind === 'scalar' && fits(next.key.text);
        next = entries[index + run.length]
      )
        run.push(next.key);
      return run;
    };
    const isPort = (text: string): boolean => PORT_WORDS.meaningOf(text) !== undefined;
    const digits =
      before && /\d$/.test(before.text) && before.end + 1 === entry.start ? pieces((text) => /^\d+(\.\d+)?$/.test(text)) : [];
    const rest = digits.length === 0 && before && isPort(before.text) ? pieces(isPort) : digits;

    if (before && rest.length > 0) {
      const span = { start: before.start, end: rest.at(-1)!.end };
      const words = [before, ...rest].slice(0, 20).map(({ text }) => text);
      const list = `[${words.join(', ')}]`;
      if (digits.length > 0) this.report(span, 'bad-value', commaAdvice(words.join()), { rewrites: numbersLike(words.join()) });
      else this.report(span, 'bad-value', `Several ports need brackets: ${list}.`, { rewrites: [list] });
      return rest.length - 1;
    }
    if (entry.bare && word.includes(':')) {
      this.report(entry.key, unknown, `A space is missing after the colon in ${quoted(word)}.`, {
        rewrites: [word.replace(':', ': ')],
      });
    } else {
      const { advice, spellings } = keys.adviceFor(word);
      const noun = unknown === 'unknown-type' ? 'tile type' : 'key';
      this.report(entry.key, unknown, `Unknown ${noun} ${quoted(word)}. ${advice}`, { spellings });
    }
    return 0;
  }

  /** One item may stand without brackets. */
  list(node: Node | undefined): readonly Node[] {
    if (!node || isNull(node)) return [];
    if (node.kind === 'list') return node.items;
    // YAML reads a list that is written with bullets as one long text, or as a mapping.
    const opening = this.source.slice(node.start, node.start + 2);
    if (!BULLET.test(opening) || !beginsLine(this.source, node.start)) return [node];
    return this.report({ start: node.start, end: node.start + 1 }, 'bad-value', bulletAdvice(opening)) ?? [];
  }

  text(node: Node | undefined, what = 'Text'): string | undefined {
    if (!node || isNull(node)) return undefined;
    if (node.kind === 'scalar') return node.text.trim();
    const advice = what === 'Text' ? ' Put it in double quotes if it has a colon or brackets.' : '';
    return this.report(node, 'bad-value', `${what} belongs here, not a ${node.kind === 'list' ? 'list' : 'mapping'}.${advice}`);
  }

  numeric(node: Node | undefined, parse: (text: string) => number | string): number | undefined {
    const text = this.text(node, 'A number');
    if (!node || text === undefined) return undefined;
    const value = parse(withPlainDashes(text));
    return typeof value === 'number' ? value : this.report(node, 'bad-value', value, { rewrites: numbersLike(text) });
  }

  number(node: Node | undefined): number | undefined {
    return this.numeric(node, parseNumber);
  }

  /** Also gives nothing for `unlimited`, where the form allows that. */
  integer(node: Node | undefined, { least, most, isSize, orUnlimited }: IntegerForm): number | undefined {
    if (orUnlimited && isUnlimited(node)) return undefined;
    if (orUnlimited && node?.kind === 'scalar' && !isNull(node) && !/\d/.test(node.text))
      return this.report(node, 'bad-value', `This must be a whole number or unlimited, not ${quoted(node.text)}.`, {
        spellings: ['unlimited'],
      });
    if (isSize && most !== undefined && node?.kind === 'scalar' && Number(node.text) > most)
      return this.report(node, 'too-large', `The most that this can be is ${grouped(most)}.`);
    return this.numeric(node, (text) => parseInteger(text, least, most));
  }

  /** A number or NA. */
  value(node: Node): number | undefined {
    return node.kind === 'scalar' && NA_WORD.test(node.text.trim()) ? NA : this.number(node);
  }

  flag(node: Node | undefined): boolean | undefined {
    const text = this.text(node, 'true or false');
    if (!node || text === undefined) return undefined;
    return (
      FLAG_WORDS.meaningOf(text) ??
      this.report(node, 'bad-value', `This must be true or false, not ${quoted(text)}.`, {
        spellings: FLAG_WORDS.adviceFor(text).spellings,
      })
    );
  }

  port(node: Node, word = this.text(node, 'A port')): Port | undefined {
    if (word === undefined) return undefined;
    // Folding drops hyphens, which would turn -1 into port 1.
    const port = withPlainDashes(word).startsWith('-') ? undefined : PORT_WORDS.meaningOf(word);
    if (port !== undefined) return port;
    const message = `There is no port ${quoted(word)}. The ports are ${PORT_NAMES.join(', ')}, or 1 to 6.${foreignLetterNote(word)}`;
    // A word among several in one scalar has no range of its own to replace.
    const alone = node.kind === 'scalar' && node.text.trim() === word;
    return this.report(node, 'bad-port', message, { spellings: alone ? portsLike(word) : [] });
  }

  cell(node: Node): Cell | undefined {
    const words = node.kind === 'list' ? node.items : [node];
    const text = words.map((word) => (word.kind === 'scalar' ? word.text.trim() : '…')).join(',');
    const cell = parseCell(text);
    if (!cell) {
      const advice = /^[([]?[-+]?\d+[)\]]?$/.test(text) ? ' Inside brackets or braces, put it in quotes.' : '';
      return this.report(node, 'bad-value', `${quoted(text)} is not a cell. A cell is two whole numbers, as in "1,-2".${advice}`);
    }
    return withinCoordinateLimit(cell)
      ? cell
      : this.report(node, 'too-large', `Coordinates must be within ±${grouped(SIZE_LIMITS.coordinate)}.`);
  }

  /** A relative path to a puzzle file, with forward slashes. */
  path(node: Node | undefined): string | undefined {
    const path = this.text(node, 'A path')?.replaceAll('\\', '/');
    if (!node || path === undefined) return undefined;
    const { start, end } = originalOf(node);
    const written = this.source.slice(start, end);
    if (written.startsWith('"') && CONTROL_ESCAPE.test(written.replaceAll('\\\\', '')))
      return this.report(node, 'bad-value', BACKSLASH_ADVICE, { rewrites: [written.replace(/\\+/g, '/')] });
    if (!isPuzzleName(path)) return this.report(node, 'bad-value', `The path ${quoted(path)} must end in .hexpuzzle.`);
    if (/^(\/|[a-z][\w+.-]*:)/i.test(path))
      return this.report(node, 'bad-value', 'The path must be relative to this file, so that it works on other machines.');
    return path;
  }
}
