import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Marks a folder as a demo's, and holds that demo's data key. */
export const demoKeyPath = (dataFolder: string): string => join(dataFolder, 'demo.key');

export function refuseDemoFolder(dataFolder: string): void {
  if (existsSync(demoKeyPath(dataFolder))) {
    throw new Error(`${dataFolder} holds a demo's data. Choose another folder with --data.`);
  }
}
