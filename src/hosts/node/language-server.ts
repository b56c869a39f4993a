import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../../text';

serve(createConnection());
