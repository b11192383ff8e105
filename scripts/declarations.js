import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './project.js';

const CORE = join(ROOT, 'src', 'core');
const RELATIVE_IMPORT = /(\bfrom |\bmodule |\bimport ?\(?)(['"])(\.[^'"]*)\2/g;

/** Writes the types that the package's exports lead to. Imports are spelt out in full, as Node's resolution wants them. */
export function writeDeclarations(outDir) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    ...{ noEmit: false, incremental: false, declaration: true, emitDeclarationOnly: true, types: [] },
    rootDir: CORE,
    outDir,
  };

  const program = ts.createProgram([join(CORE, 'index.ts')], options);
  const reached = new Set([join(CORE, 'index.ts')]);

  function follow(specifier, importer) {
    const isFile = !specifier.endsWith('.') && ts.sys.fileExists(join(dirname(importer), `${specifier}.ts`));
    const name = isFile ? specifier : `${specifier}/index`;
    reached.add(join(dirname(importer), `${name}.ts`));
    return `${name}.js`;
  }

  function write(path, text, _mark, _onError, [{ fileName }]) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      text.replace(RELATIVE_IMPORT, (_, lead, _quote, name) => `${lead}'${follow(name, fileName)}'`),
    );
  }

  rmSync(outDir, { recursive: true, force: true });
  // The set grows as the written files name others.
  for (const file of reached) {
    const { diagnostics } = program.emit(program.getSourceFile(file), write);
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
