import type { Report, SpeedRow } from '../benchmark.js';

const WIDTH = 760;
const MARGIN = 16;
const BARS_LEFT = 210;
const BARS_WIDTH = 380;
const ROW_HEIGHT = 20;

const STYLE = `
  svg { background: #fff; color: #1f2430; font: 12px system-ui, sans-serif }
  text { fill: currentColor; dominant-baseline: central }
  .title { font-weight: 600; font-size: 13px }
  .name { text-anchor: end }
  .subtexel { fill: #2f7d5b } .peer { fill: #8fa3bf } .plain { fill: #b8bcc4 }
  line { stroke: currentColor; stroke-dasharray: 2 3; opacity: 0.5 }
  @media (prefers-color-scheme: dark) {
    svg { background: #14171c; color: #dde1e8 }
    .subtexel { fill: #55c496 } .peer { fill: #5d7394 } .plain { fill: #5a5f69 }
  }`;

const escapeText = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function label(x: number, y: number, text: string, className = ''): string {
  return `<text class="${className}" x="${x.toFixed(1)}" y="${y + ROW_HEIGHT / 2}">${escapeText(text)}</text>`;
}

function drawRow({ name, kind, ratio, msamplesPerSecond }: SpeedRow, y: number, scale: number): string[] {
  const width = ratio * scale;
  return [
    label(BARS_LEFT - 8, y, name, 'name'),
    `<rect class="${kind}" x="${BARS_LEFT}" y="${y + 3}" width="${width.toFixed(1)}" height="${ROW_HEIGHT - 6}" rx="2"/>`,
    label(BARS_LEFT + width + 6, y, `${ratio.toFixed(2)}× · ${msamplesPerSecond.toFixed(0)} M/s`),
  ];
}

/** An SVG bar chart of every rate as a multiple of plain-js, on one scale, for light and dark pages. */
export function drawChart(reports: Report[], machine: string): string {
  const timed = reports.filter(({ speeds }) => speeds.length > 0);
  const scale = BARS_WIDTH / Math.max(1, ...timed.flatMap(({ speeds }) => speeds.map(({ ratio }) => ratio)));
  const parity = (BARS_LEFT + scale).toFixed(1);

  const shapes = [label(MARGIN, MARGIN, `Fetches a second, as a multiple of plain JavaScript. ${machine}`)];
  let y = MARGIN + ROW_HEIGHT;
  for (const { id, title, speeds } of timed) {
    shapes.push(label(MARGIN, y + ROW_HEIGHT / 2, `${id}: ${title}`, 'title'));
    const top = y + 1.5 * ROW_HEIGHT;
    y = top + speeds.length * ROW_HEIGHT;
    const fastestFirst = speeds.toSorted((a, b) => b.ratio - a.ratio);
    shapes.push(...fastestFirst.flatMap((row, index) => drawRow(row, top + index * ROW_HEIGHT, scale)));
    shapes.push(`<line x1="${parity}" x2="${parity}" y1="${top}" y2="${y}"/>`);
  }

  const size = `width="${WIDTH}" height="${y + MARGIN}" viewBox="0 0 ${WIDTH} ${y + MARGIN}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size}>\n<style>${STYLE}\n</style>\n${shapes.join('\n')}\n</svg>\n`;
}
