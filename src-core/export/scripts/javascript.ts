import cells from './javascript/cells.js?raw';
import columns from './javascript/columns.js?raw';
import command from './javascript/command.js?raw';
import csv from './javascript/csv-file.js?raw';
import machine from './javascript/machine.js?raw';
import predict from './javascript/predict.js?raw';
import { fillLines } from './literal';
import { scriptFormat } from './script';

/** The templates are modules, so that they can be linted. Joined, they share one scope. */
const inlined = (template: string): string =>
  template.replace(/^(?:import [^;]+;|\/\* global .*\*\/)\r?\n|^export /gm, '');

export const javascript = scriptFormat({
  name: 'js',
  label: 'JavaScript',
  description: 'One ES module with predict(rows), for Node or a browser. Needs nothing else.',
  extension: 'mjs',
  null: 'null',
  true: 'true',
  false: 'false',
  indent: '  ',
  comment: '//',
  wideEscape: (hex) => `\\u{${hex}}`,
  usage: [
    'It has no dependencies, and runs in Node or a browser. With this file saved as model.mjs:',
    '',
    '    node model.mjs data.csv      prints the columns of data.csv and the predictions',
    '    node model.mjs --check       verifies that it predicts here as it did in Mercer',
    '',
    "    import { predict, scores, probabilities } from './model.mjs';",
    '    predict(rows)                takes an array of objects, with the raw columns',
  ],
  imports: [],
  code: [predict, machine, cells, columns, csv, command].map(inlined),
  ending: 'export { ABOUT, CLASSES, COLUMNS, check, predict, probabilities, scores };\n\nrunIfMain();',
  sectionGap: '\n\n',
  declare: (name, value) => `const ${name} = ${value};`,
  writeArray(values, margin) {
    const items = Array.from(values, (value) => `${value},`);
    const lines = fillLines(items, 108 - margin.length).map((line) => `${margin}  ${line}\n`);
    return `new ${values instanceof Int32Array ? 'Int32Array' : 'Float64Array'}([\n${lines.join('')}${margin}])`;
  },
  writeKernel: (family, parameters, expression) =>
    `${family}: (x, z${parameters.length > 0 ? `, { ${parameters.join(', ')} }` : ''}) => ${expression}`,
});
