// Compiles the AssemblyScript inner loops, with and without relaxed SIMD, into a module that bundles anywhere.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const folder = fileURLToPath(new URL('../src-core/linalg/simd/', import.meta.url));

// Constants sit in the gap between the heap's table and its first block (see linalg/heap.ts).
const CONSTANTS_ADDRESS = 130_048;
// Decorators on functions are not TypeScript, so helpers are inlined by size instead of by @inline.
const INLINE_SIZE = 200;

async function compile(features) {
  let binary;
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  const { error, stderr } = await asc.main(
    [
      ...['assembly/index.ts', '--baseDir', folder, '--outFile', 'simd.wasm', '-O3', '--noAssert'],
      ...['--runtime', 'stub', '--enable', features.join(','), '--memoryBase', String(CONSTANTS_ADDRESS)],
      ...['--importMemory', '--sharedMemory', '--initialMemory', '2', '--maximumMemory', '65535'],
    ],
    { writeFile: (name, contents) => void (name.endsWith('.wasm') && (binary = contents)) },
  );
  if (error) throw new Error(`${error.message}\n${stderr.toString()}`);
  return Buffer.from(binary).toString('base64');
}

const binaries = {
  plain: await compile(['simd', 'threads']),
  relaxed: await compile(['simd', 'threads', 'relaxed-simd']),
};
mkdirSync(`${folder}generated`, { recursive: true });
writeFileSync(
  `${folder}generated/binaries.ts`,
  `// Written by scripts/build-wasm.mjs.\nexport const binaries = ${JSON.stringify(binaries, null, 2)};\n`,
);
