import { SNIPPETS } from '../snippets';

/** For Insert Snippet. They have no prefix, since the server offers each only where it fits. */
export const snippetFile = (): object =>
  Object.fromEntries(
    SNIPPETS.map(({ name, description, place, body: [first = '', ...rest] }) => [
      name,
      { description, isFileTemplate: place === 'file' || undefined, body: [place === 'test' ? `- ${first}` : first, ...rest] },
    ]),
  );
