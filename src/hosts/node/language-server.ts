import { createConnection } from 'vscode-languageserver/node';
import { serveLanguage } from '../../text';

serveLanguage(createConnection());
