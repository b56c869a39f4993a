import { createConnection } from 'vscode-languageserver/node';
import { serveLanguage } from '../../text';
import { FILES_BY_URI } from './files';

export const lsp = (): void => serveLanguage(createConnection(process.stdin, process.stdout), FILES_BY_URI);
