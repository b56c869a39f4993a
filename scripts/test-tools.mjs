import { installChromium } from './chromium.mjs';
import { installServer } from './vscode-server.mjs';

installChromium();
installServer();
