/** The parts that a report is set in: numbered tables and figures, and lists. */
import { markup, type Content, type Markup } from './markup';

export interface Grid {
  head: string[];
  /** The first cell of each names the row. */
  rows: Content[][];
  total?: Content[];
  /** The columns that hold numbers. */
  right?: number[];
}

/** Longer tables may run over a page. */
const SHORT_ROWS = 14;

/** Numbers tables and figures in the order that they are made. */
export class Layout {
  #tables = 0;
  #figures = 0;

  table(caption: Content, { head, rows, total, right = [] }: Grid): Markup {
    const align = (column: number) => right.includes(column) && markup` class="number"`;
    const line = ([name, ...cells]: Content[]) =>
      markup`<tr><th scope="row">${name}</th>${cells.map((cell, at) => markup`<td${align(at + 1)}>${cell}</td>`)}</tr>\n`;
    return markup`<div class="table ${rows.length <= SHORT_ROWS && 'short'}"><table>
      <caption><b>Table ${++this.#tables}.</b> ${caption}</caption>
      <thead><tr>${head.map((name, at) => markup`<th scope="col"${align(at)}>${name}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>${total && markup`<tbody class="total">${line(total)}</tbody>`}
      </table></div>\n`;
  }

  figure(caption: Content, ...plots: Content[]): Markup {
    return markup`<figure>${plots}<figcaption><b>Figure ${++this.#figures}.</b> ${caption}</figcaption></figure>\n`;
  }
}

export const section = (title: string, ...contents: Content[]): Markup =>
  markup`<section><h2>${title}</h2>\n${contents}</section>\n`;

export const paragraph = (...parts: Sentences): Markup => markup`<p>${sentences(...parts)}</p>\n`;

export const bullets = (items: string[]): Content =>
  items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>\n`)}</ul>`;

export const facts = (pairs: ([string, Content] | false | null | undefined)[]): Markup =>
  markup`<dl class="facts">${pairs.map((pair) => pair && markup`<dt>${pair[0]}</dt><dd>${pair[1]}</dd>\n`)}</dl>`;

export const sideBySide = (...figures: Content[]): Markup => markup`<div class="pair">${figures}</div>\n`;

export const aside = (text: Content): Markup => markup`<span class="aside">${text}</span>`;

type Sentences = (string | false | null | undefined)[];
export const sentences = (...parts: Sentences): string => parts.filter(Boolean).join(' ');

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Keeps a formula on one line. */
export const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

export const named = (name: string): string => `“${name}”`;
