import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript-api';
import { listFiles, PACKAGES, ROOT } from '../../../scripts/workspace.js';

/** The folders of the published packages, relative to the root. */
export const PACKAGE_FOLDERS = PACKAGES.map((name) => `packages/${name}`);

/** The folders of the apps, relative to the root. */
export const APP_FOLDERS = readdirSync(path.join(ROOT, 'apps')).map((name) => `apps/${name}`);

/** The syntax tree of every TypeScript file below a folder that is not generated. */
export function parseSources(folder) {
  return listFiles(folder)
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('generated/'))
    .map((file) => `${folder}/${file}`)
    .map((file) =>
      ts.createSourceFile(file, readFileSync(path.join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true),
    );
}
