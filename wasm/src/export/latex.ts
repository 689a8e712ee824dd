/**
 * Tables and reports as LaTeX that fits the page. A table that is too wide has its long columns wrapped, and if that
 * is not enough it is split into several, each of which repeats the first column.
 */

import { sum } from "../sum";
import type { Grid, Line } from "./grid";
import { emsOf, latexText } from "./latex-text";
import { type StudyReport, sectionsText } from "./sections";

/** Widths, in ems. A table by itself must fit the line of a plain article, in any of its sizes of type. */
const ARTICLE_LINE = 33;
const REPORT_LINE = 54;
const COLUMN_GAP = 1.35;
/** A column is wrapped no narrower than this. */
const MIN_WRAPPED = 8;
const BAR = 10;
const BOLD = 1.16;
/** A tabular cannot break across pages, so one of more printed lines would run off the foot of the page. */
const MAX_TABULAR_LINES = 40;

interface Column {
  at: number;
  /** The width of its widest cell, and the least that it can be wrapped to. */
  full: number;
  least: number;
}

const roomOf = (columns: Column[]) => sum(columns.map(({ least }) => least + COLUMN_GAP));

function columnsOf({ header, lines }: Grid): Column[] {
  return header.map((name, at) => {
    const widest = (cells: (line: Line) => number) =>
      lines.reduce((most, line) => Math.max(most, cells(line)), 1);
    const body = widest(
      ({ cells, indent = 0, strong }) => emsOf(cells[at]) * (strong ? BOLD : 1) + (at ? 0 : indent),
    );
    const word = name.split(" ").reduce((most, part) => Math.max(most, emsOf(part)), body);
    return { at, full: Math.max(body, emsOf(name)), least: Math.min(word, MIN_WRAPPED) };
  });
}

/** The columns of each table that the whole is split into. */
function partsOf([first, ...rest]: Column[], room: number): Column[][] {
  const parts = [[first]];
  for (const column of rest) {
    const last = parts[parts.length - 1];
    if (roomOf([...last, column]) <= room) last.push(column);
    else parts.push([first, column]);
  }
  return parts;
}

/** The spare room goes first to the columns that need little of it, so that as few as possible are wrapped. */
function widthsOf(columns: Column[], room: number): number[] {
  let spare = room - roomOf(columns);
  const widths: number[] = [];
  const byNeed = columns.toSorted((a, b) => a.full - a.least - (b.full - b.least));
  for (const [done, column] of byNeed.entries()) {
    const width = Math.min(column.full, column.least + spare / (columns.length - done));
    spare -= width - column.least;
    widths[columns.indexOf(column)] = width;
  }
  return widths;
}

function tabular({ header, lines, numeric }: Grid, columns: Column[], room: number, long: boolean): string {
  const widths = widthsOf(columns, room);
  const wrapped = columns.map(({ full }, place) => widths[place] < full);
  function row({ cells, indent, strong, bar }: Line): string {
    const texts = columns.map(({ at }, place) => {
      const text = latexText(cells[at], wrapped[place] ? widths[place] / (strong ? BOLD : 1) : Infinity);
      const ragged = wrapped[place] ? `\\ragged${numeric[at] ? "left" : "right"} ` : "";
      return (
        ragged + (at === 0 && indent ? `\\hspace*{${indent}em}` : "") + (strong ? `\\textbf{${text}}` : text)
      );
    });
    if (bar !== undefined) texts.push(`\\rule{${(bar * BAR).toFixed(2)}em}{0.8ex}`);
    // In a ragged cell, `\\` ends a line of the cell rather than the row.
    return `${texts.join(" & ")} ${wrapped.at(-1) ? "\\tabularnewline" : "\\\\"}`;
  }
  const height = ({ cells }: Line) =>
    Math.max(1, ...columns.map(({ at }, place) => Math.ceil(emsOf(cells[at]) / widths[place])));
  const breaks = long || sum(lines.map(height)) > MAX_TABULAR_LINES;
  const environment = breaks ? "longtable" : "tabular";
  const kinds = columns.map(({ at }, place) =>
    wrapped[place] ? `p{${widths[place].toFixed(1)}em}` : numeric[at] ? "r" : "l",
  );
  return [
    ...(breaks && !long ? ["% Needs \\usepackage{longtable}"] : []),
    `${breaks ? "" : "\\noindent"}\\begin{${environment}}{${kinds.join("")}${lines[0]?.bar === undefined ? "" : "l"}}`,
    "\\hline",
    row({ cells: header }),
    // A repeated head lines up only after a second run, which a report must not need.
    breaks && !long ? "\\hline\\endhead" : "\\hline",
    ...lines.map(row),
    "\\hline",
    `\\end{${environment}}`,
  ].join("\n");
}

function tables(grid: Grid, line: number, long: boolean): string {
  const room = line - (grid.lines[0]?.bar === undefined ? 0 : BAR + COLUMN_GAP);
  const parts = partsOf(columnsOf(grid), room);
  return parts.map((columns) => tabular(grid, columns, room, long)).join("\n\n\\medskip\n");
}

/** A table to put in a document of one's own. */
export function latexTable(grid: Grid): string {
  const text = tables(grid, ARTICLE_LINE, false);
  // LaTeX's default encoding lacks letters such as ą and þ, and prints `"` as a closing quote.
  return /[^\n !#-~]/.test(text) ? `{\\fontencoding{T1}\\selectfont\n${text}\n}\n` : `${text}\n`;
}

/** A whole document. */
export function latexReport({ title, sections }: StudyReport): string {
  const prose = (text: string) => latexText(text, REPORT_LINE / 3);
  const body = sectionsText(sections, {
    heading: (text) => `\\heading{${prose(text)}}`,
    paragraph: prose,
    lead: (text) => `{\\large\\bfseries ${prose(text)}\\par}`,
    note: (text) => `{\\footnotesize ${prose(text)}\\par}`,
    list: (items) =>
      `{\\footnotesize\\parskip0pt\n${items.map((item) => `\\point ${prose(item)}\\par\n`).join("")}}`,
    table: (grid) => tables(grid, REPORT_LINE, true),
  });
  return String.raw`\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage{lmodern,longtable}
\usepackage[hmargin=17mm,vmargin=15mm]{geometry}
\pagestyle{empty}
\parindent0pt \parskip3pt \LTpre3pt \LTpost3pt \LTleft0pt
\renewcommand\arraystretch{1.1}
\makeatletter
\newcommand\heading{\@startsection{section}{1}{0pt}{-7pt}{1pt}{\normalsize\bfseries}*}
\makeatother
\newcommand\point{\hangindent1em\makebox[1em][l]{\textbullet}}
\begin{document}
\small\raggedright
{\LARGE\bfseries ${prose(title)}\par}

${body}
\end{document}`;
}
