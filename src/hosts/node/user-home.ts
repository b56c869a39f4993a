import os from 'node:os';

export const userHome = (): string => os.homedir();
