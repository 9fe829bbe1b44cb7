import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escapeXml = (text) => text.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);
const link = (kind, target) => `<Relationship Id="${kind}" Type="${RELATIONS}/${kind}" Target="${target}"/>`;

/** The parts of a workbook with one sheet, whose rows are given as XML. */
export const workbookParts = (rows, strings = '', after = '') => ({
  'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="One" r:id="worksheet"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': `<Relationships>${link('worksheet', 'one.xml')}${link('sharedStrings', '/xl/s.xml')}${link('styles', 'styles.xml')}</Relationships>`,
  'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  'xl/s.xml': `<sst>${strings}</sst>`,
  'xl/one.xml': `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
});

export const zipOf = (parts, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
    level,
    mtime: '2020-06-01',
  });

export function sheetXml(rows, { top = 0, left = 0, shared = undefined } = {}) {
  const cell = (value, place) => {
    if (value === null) return '';
    if (typeof value === 'number') return `<c r="${place}"><v>${value.toPrecision(17)}</v></c>`;
    const text = `<t>${escapeXml(value)}</t>`;
    if (!shared) return `<c r="${place}" t="inlineStr"><is>${text}</is></c>`;
    return `<c r="${place}" t="s"><v>${shared.push(`<si>${text}</si>`) - 1}</v></c>`;
  };
  const row = (values, line) => values.map((v, at) => cell(v, String.fromCharCode(65 + left + at) + line));
  return rows
    .map((values, at) => `<row r="${top + at + 1}">${row(values, top + at + 1).join('')}</row>`)
    .join('');
}

export function workbook(rows, { top = 0, left = 0, shares = false } = {}) {
  const shared = shares ? [] : undefined;
  const xml = sheetXml(rows, { top, left, shared });
  return zipOf(workbookParts(xml, shared?.join('')));
}

export function arff([names, ...rows], types, sparse = false) {
  const quoted = (text) => `'${text.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
  const word = (value) => (value === null ? '?' : typeof value === 'number' ? value : quoted(value));
  const levels = (at) => [...new Set(rows.map((row) => row[at]))].filter((level) => level !== null);
  const type = (at) => (types[at] === 'nominal' ? `{${levels(at).map(quoted)}}` : types[at]);
  const pairs = (row) => row.flatMap((value, at) => (value === 0 ? [] : `${at} ${word(value)}`));
  return [
    '@relation random',
    ...names.map((name, at) => `@attribute ${quoted(name)} ${type(at)}`),
    '@data',
    ...rows.map((row) => (sparse ? `{${pairs(row).join(', ')}}` : row.map(word).join(','))),
  ].join('\n');
}
