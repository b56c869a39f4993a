import { CompletionItemKind as Kind, InsertTextFormat, type CompletionItem } from 'vscode-languageserver';
import { DIRECTIONS } from '../../model';
import { inlineMapping, Notation } from '../format/edit/notation';
import type { Files } from '../format/files';
import type { Library, Loaded } from '../format/library';
import { rangeIn } from '../format/positions';
import type { Form } from '../format/read/keys';
import { draftAt, isDraftWord, wordAround, type Draft } from './half-typed';
import { SNIPPETS, type Snippet } from './snippets';
import * as suggest from './suggestions';
import type { Suggestion } from './suggestions';

export interface CompletionContext {
  readonly id: string;
  readonly library: Library;
  readonly files: Files;
  readonly hasSnippets: boolean;
  /** A command of the editor that asks for completions again. */
  readonly suggestAgain?: string;
}

/** Where the cursor goes in a text to insert. No file that can be read holds this character. */
const CURSOR = '\0';

type Offer = readonly [suggestions: readonly Suggestion[], write: (suggestion: Suggestion) => string];

export async function completionsAt(text: string, offset: number, context: CompletionContext): Promise<CompletionItem[]> {
  const draft = draftAt(text, offset);
  if (!draft) return [];
  const { id, library, hasSnippets, suggestAgain } = context;
  library.remember(id, draft.file);
  const loaded = await library.loadAtOnce(id, draft.file.text);
  const isFormula = draft.place.form?.kind === 'formula';
  const [suggestions, write] = await offerFor(loaded, draft, new SuggestionWriter(draft), context.files);
  const range = rangeIn({ text }, isFormula ? wordAround(text, offset, /\w/) : draft.word);

  const items = suggestions
    .filter(({ word }) => !isDraftWord(word))
    .map((suggestion, index): CompletionItem => {
      const { word, kind, detail, help, typedAs = word } = suggestion;
      const written = (isFormula ? '' : draft.gap) + write(suggestion);
      const goesOn = written.includes(CURSOR);
      const isSnippet = goesOn && hasSnippets;
      return {
        label: word,
        labelDetails: detail ? { description: detail } : undefined,
        kind,
        detail,
        documentation: help,
        sortText: String(index).padStart(4, '0'),
        filterText: isFormula ? word : draft.quote + typedAs,
        insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: {
          range,
          newText: isSnippet ? written.replace(/[$\\]/g, '\\$&').replace(CURSOR, '$0') : written.replace(CURSOR, ''),
        },
        command: isSnippet && suggestAgain ? { title: 'Suggest', command: suggestAgain } : undefined,
      };
    });
  const snippets = (hasSnippets ? snippetsFor(draft) : []).map(({ name, description, body }) => ({
    label: name,
    kind: Kind.Snippet,
    documentation: description,
    insertTextFormat: InsertTextFormat.Snippet,
    textEdit: { range, newText: body.join('\n') },
  }));
  return [...items, ...snippets];
}

function snippetsFor({ file, place: { path, isKey, mapping }, hasColon, followsDash }: Draft): Snippet[] {
  const isSection = path.length === 0 && isKey && !mapping?.flow && !hasColon;
  const fits = {
    file: isSection && mapping?.entries.length === 1,
    section: isSection && !file.sections.generate && !file.puzzlePath,
    test: path.length === 2 && path[0] === 'tests' && followsDash && !isKey,
  };
  return SNIPPETS.filter(({ place }) => place && fits[place]);
}

async function offerFor(
  loaded: Loaded,
  { place, typed, isWhole }: Draft,
  writer: SuggestionWriter,
  files: Files,
): Promise<Offer> {
  const { form, path, isKey, source } = place;
  const asWord = ({ word }: Suggestion): string => writer.word(word);
  const none: Offer = [[], asWord];
  if (form?.kind === 'formula')
    return [suggest.formulaWords(loaded), ({ word, kind }) => (kind === Kind.Function ? `${word}(${CURSOR})` : word)];
  if (!form || (!isWhole && form.kind !== 'ports')) return none;

  switch (form.kind) {
    case 'keys':
      return [suggest.keysFor(loaded, place), (key) => writer.entry(key)];
    case 'streams':
      return [suggest.streamsOfTest(loaded, place), (stream) => writer.entry(stream)];
    case 'settings':
      return [suggest.parametersOf(loaded, place), (label) => writer.entry(label)];
    case 'notes':
      return isKey ? [suggest.cellsForNotes(loaded), (cell) => writer.cell(cell)] : none;
    case 'tiles':
      return isKey ? [suggest.freeCells(loaded, place), (cell) => writer.cell(cell)] : none;
    case 'tile':
      if (isKey) return [suggest.keysFor(loaded, place), (key) => writer.entry(key)];
      return [suggest.typesFor(loaded, place), ({ word }) => writer.tile(word)];
    case 'type':
      return [suggest.typesFor(loaded, place), asWord];
    case 'property':
      return [suggest.forbiddable(loaded), asWord];
    case 'ports':
    case 'port': {
      const direction = DIRECTIONS.find((name) => name === path[2]);
      if (!direction) return [suggest.resetPorts(source), asWord];
      const ports = source ? suggest.freePorts(loaded, source, direction) : [];
      if (source?.tile?.type === 'custom') return [ports, (port) => writer.entry(port)];
      return [ports, form.kind === 'ports' && isWhole && !isKey ? (port) => `[${asWord(port)}]` : asWord];
    }
    case 'stream':
      return [suggest.streamsOfTile(loaded, place), asWord];
    case 'path':
      return [
        await suggest.pathsFrom(loaded.id, typed, files),
        (entry) => (entry.kind === Kind.Folder ? asWord(entry).replace(/"?$/, `${CURSOR}$&`) : asWord(entry)),
      ];
    case 'view':
      return [suggest.VIEWS, asWord];
    case 'flag':
      return [suggest.FLAGS, ({ word }) => word];
    case 'integer':
      return [suggest.numbersFor(loaded, place, form), (number) => (number.kind === Kind.Value ? number.word : asWord(number))];
    case 'value':
      return /^n/i.test(typed) && path[2] !== 'outputs' ? [[{ word: 'NA', kind: Kind.Constant }], asWord] : none;
    default:
      return none;
  }
}

/** Writes a suggestion in the style of its surroundings. */
class SuggestionWriter {
  private readonly notation: Notation;

  constructor(private readonly draft: Draft) {
    this.notation = new Notation(/^\s*\{\s*"/.test(draft.file.text) || (!!draft.quote && /^\s*\{/.test(draft.file.text)));
  }

  word(word: string): string {
    return this.draft.quote ? JSON.stringify(word) : this.notation.word(word);
  }

  entry({ word, form }: Suggestion): string {
    const { place, hasColon, followsDash } = this.draft;
    if (hasColon) return this.word(word);
    const entry = `${this.word(word)}:${this.blank(form)}`;
    return place.isKey || followsDash ? entry : inlineMapping([entry]);
  }

  tile(type: string): string {
    return inlineMapping([this.notation.pair('type', this.word(type)) + CURSOR]);
  }

  cell({ word, wired }: Suggestion): string {
    const { place, hasColon, quote } = this.draft;
    const key = quote || place.mapping?.flow ? `"${word}"` : word;
    if (hasColon) return key;
    if (!wired) return `${key}: ${CURSOR}`;
    const { notation } = this;
    const ports = DIRECTIONS.filter((direction) => wired[direction].length > 0);
    const fields = ports.map((direction) => notation.pair(direction, notation.field(wired, direction)));
    return `${key}: ${inlineMapping([notation.pair('type', CURSOR), ...fields])}`;
  }

  /** An empty value of some form, with the space before it. */
  private blank(form: Form | undefined): string {
    const { path, mapping, source } = this.draft.place;
    const isSection = path.length === 0 && !mapping?.flow;
    switch (form?.kind) {
      case 'list':
        return isSection ? `\n  - ${CURSOR}` : ` [${CURSOR}]`;
      case 'ports':
        return source?.tile?.type === 'custom' ? ` { ${CURSOR} }` : ` [${CURSOR}]`;
      case 'tiles':
      case 'notes':
      case 'settings':
      case 'keys':
      case 'streams':
        return isSection && (form.kind !== 'keys' || form.roomy) ? `\n  ${CURSOR}` : ` { ${CURSOR} }`;
      case 'script':
        return mapping?.flow ? ` "${CURSOR}"` : ` |\n  ${CURSOR}`;
      case 'formula':
        return ` "${CURSOR}"`;
      default:
        return ` ${CURSOR}`;
    }
  }
}
