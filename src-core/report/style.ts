/** Set for a 680-pixel column, which is the text width of A4 and fits US Letter. */
export const STYLE = `
:root { --ink: #181c24; --soft: #4a5261; --line: #d5d9e0; --accent: #2f5bd0; color-scheme: light;
  --sans: Inter, system-ui, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif; }
* { box-sizing: border-box; }
body { max-width: 728px; margin: 0 auto; padding: 56px 24px 72px; color: var(--ink); background: #fff;
  font: 15px/1.55 Charter, 'Bitstream Charter', 'Sitka Text', Cambria, Georgia, 'Liberation Serif', serif;
  overflow-wrap: break-word; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1, h2, h3, table, figure, dl, .kind, .headline { font-family: var(--sans); }
h1 { margin: 4px 0 6px; font-size: 27px; line-height: 1.2; font-weight: 650; letter-spacing: -.015em; }
h2 { margin: 36px 0 10px; font-size: 17px; font-weight: 650; counter-increment: section; }
h2::before { content: counter(section); display: inline-block; min-width: 26px; color: var(--accent); }
h3 { margin: 24px 0 6px; font-size: 14px; font-weight: 650; }
h2, h3, caption, h2 + p, h3 + p { break-after: avoid; }
main { counter-reset: section; }
p, ul { margin: 0 0 10px; }
ul { padding-left: 20px; }
li { margin-bottom: 4px; }
b { font-weight: 650; color: var(--ink); }
.kind { margin: 0; color: var(--accent); font-size: 11px; font-weight: 650; letter-spacing: .09em; text-transform: uppercase; }
.subtitle { color: var(--soft); font-size: 16px; }
.headline { display: flex; flex-wrap: wrap; gap: 12px 28px; margin: 22px 0 14px; padding: 16px 0;
  border-top: 1.5px solid var(--ink); border-bottom: 1px solid var(--line); font-size: 12px; line-height: 1.4; }
.headline > div { flex: 1 1 150px; color: var(--soft); }
.headline b { display: block; }
.headline strong { display: block; font-size: 28px; line-height: 1.35; font-weight: 400; }
.headline > div:first-child strong { color: var(--accent); font-weight: 650; }
.table, figure { margin: 18px 0 22px; }
.table { overflow-x: auto; }
p, .short, figure, tr, dl, .pair, .headline { break-inside: avoid; }
table { width: 100%; border-collapse: collapse; border-bottom: 1.5px solid var(--ink); font-size: 12px; line-height: 1.4;
  font-variant-numeric: tabular-nums; }
caption, figcaption { color: var(--soft); font-size: 12px; line-height: 1.45; text-align: left; }
caption { padding-bottom: 7px; }
figcaption { margin-top: 6px; }
th, td { padding: 4px 16px 4px 0; font-weight: 400; text-align: left; vertical-align: baseline; }
th:last-child, td:last-child { padding-right: 0; }
tbody th { min-width: 90px; overflow-wrap: anywhere; }
thead th { border-top: 1.5px solid var(--ink); border-bottom: 1px solid var(--ink); font-weight: 650; vertical-align: bottom; }
tbody tr + tr { border-top: 1px solid #eceef2; }
.total tr > * { border-top: 1px solid var(--ink); font-weight: 650; }
.number { text-align: right; }
.number + :not(.number) { padding-left: 12px; }
td.number, .whole { white-space: nowrap; }
td .plot { display: inline-block; max-width: none; vertical-align: middle; }
.aside { display: block; color: var(--soft); font-size: 11px; }
summary { color: var(--accent); cursor: pointer; }
.facts { display: grid; grid-template-columns: 150px minmax(0, 1fr); gap: 4px 16px; margin: 10px 0; font-size: 12px; }
dt { color: var(--soft); }
dd { margin: 0; }
.pair { display: flex; flex-wrap: wrap; gap: 0 20px; }
.pair figure { flex: 0 1 calc(50% - 10px); min-width: 260px; }
.legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 2px 14px; font-size: 11px; }
.legend svg { margin-right: 3px; vertical-align: -3px; }
.plot { display: block; max-width: 100%; height: auto; fill: var(--soft); font-size: 11px; }
.axis { fill: var(--ink); font-size: 12px; text-anchor: middle; }
.count { fill: var(--ink); font-weight: 650; }
.on-dark, .on-light { fill: var(--ink); font-size: 10px; text-anchor: middle; }
.on-dark { fill: #fff; }
.rule, .guide, .curve, .boundary { fill: none; stroke-linejoin: round; }
.rule { stroke: #a9b0bc; }
.guide { stroke: #666f7e; stroke-width: .9; stroke-dasharray: 4 3; }
.curve { stroke-width: 1.8; }
.boundary { stroke: var(--ink); stroke-width: 1.2; }
@page { margin: 18mm 16mm 20mm; @bottom-center { content: counter(page); color: #4a5261; font: 9pt sans-serif; } }
@media print {
  body { max-width: 680px; padding: 0; font-size: 10.5pt; }
  h2 { margin-top: 26px; }
  .table { overflow: visible; }
  .pair figure { margin: 8px 0 0; }
  summary { color: var(--soft); list-style: none; }
  details:not([open]) summary::after { content: ', listed in the HTML report'; }
}
`;
