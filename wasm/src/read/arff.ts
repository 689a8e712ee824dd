/** Weka's ARFF, with sparse rows and row counts; Clus's hierarchical attributes; KEEL's inputs and outputs. */

import { RoughcutError } from "../api/error";
import type { ColumnOptions, ReadResult } from "../api/table";
import { SheetBuilder } from "../sheet/builder";
import { checkSize } from "../sheet/sheet";
import { quote, tidy, uniqueNames } from "../sheet/words";
import { formatOutline, outlineOfPaths } from "../tree/outline";
import { prefixes } from "../tree/paths";
import { lineError, linesOf, widthError } from "./rows";

interface Attribute {
  name: string;
  declared: ColumnOptions;
  /** What a sparse row means by leaving it out. */
  zero: string;
}

const isContent = (line: string) => line !== "" && !line.startsWith("%");

export function isArff(text: string): boolean {
  for (const [line] of linesOf(text)) {
    if (isContent(line.trim())) return /^\s*@(?:relation|attribute)(?:\s|$)/i.test(line);
  }
  return false;
}

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

/** Walks along one line. */
class Scanner {
  private at = 0;

  constructor(
    private readonly text: string,
    readonly line: number,
  ) {}

  fail(problem: string): RoughcutError {
    return lineError("arff", this.line, problem);
  }

  /** The next character that is not a space; "" at the end of the line or at a comment. */
  peek(): string {
    while (this.text[this.at] === " " || this.text[this.at] === "\t") this.at++;
    const next = this.text[this.at] ?? "";
    return next === "%" ? "" : next;
  }

  /** Steps over the mark if it comes next. */
  accept(mark: string): boolean {
    const found = this.peek() === mark;
    if (found) this.at++;
    return found;
  }

  /** A quoted value, or the text up to one of the `stops`. */
  value(stops: string): string {
    const { text } = this;
    const mark = this.peek();
    if (mark !== "'" && mark !== '"') {
      const start = this.at;
      while (this.at < text.length && text[this.at] !== "%" && !stops.includes(text[this.at])) this.at++;
      return text.slice(start, this.at).trim();
    }
    const start = ++this.at;
    for (; text[this.at] !== mark; this.at += text[this.at] === "\\" ? 2 : 1) {
      if (this.at >= text.length)
        throw this.fail(`opens a quote and does not close it. Add the missing ${mark}.`);
    }
    const value = text.slice(start, this.at++);
    return value.includes("\\") ? value.replace(/\\(.)/gs, (_, next) => ESCAPES[next] ?? next) : value;
  }

  /**
   * Values up to a brace or the end. Weka parts them at spaces too, while other programs leave `New York` unquoted,
   * so spaces part them only where commas and tabs give fewer than `least`.
   */
  list(least = 0, stops = ",\t{}"): string[] {
    const start = this.at;
    const values: string[] = [];
    while (!"{}".includes(this.peek())) {
      values.push(this.value(stops));
      this.accept(",");
    }
    if (values.length >= least) return values;
    this.at = start;
    return this.list(0, ` ${stops}`);
  }

  close(): void {
    if (!this.accept("}")) throw this.fail("opens a brace and does not close it. Add the missing }.");
  }
}

function readAttribute(scanner: Scanner): Attribute {
  const name = scanner.value(" \t{");
  if (scanner.accept("{")) {
    const order = [...new Set(scanner.list(2))];
    scanner.close();
    return { name, declared: { type: "nominal", order }, zero: order[0] ?? "" };
  }
  const type = scanner.value(" \t[").toLowerCase();
  if (/^(?:numeric|integer|real)$/.test(type)) return { name, declared: { type: "numeric" }, zero: "0" };
  if (type === "string") return { name, declared: { type: "nominal" }, zero: "0" };
  if (type === "date") {
    const first = /^[dM]/.exec(scanner.value(""))?.[0];
    return { name, declared: first ? { dayFirst: first === "d" } : {}, zero: "0" };
  }
  if (type === "hierarchical") {
    const tree = formatOutline(outlineOfPaths(scanner.list().map((path) => prefixes(path, "/"))));
    return { name, declared: { type: "nominal", tree }, zero: "" };
  }
  throw scanner.fail(
    `gives ${quote(name)} the type ${quote(type)}. Use numeric, integer, real, string, date, hierarchical or a list in braces.`,
  );
}

function readSparseRow(scanner: Scanner, attributes: Attribute[]): string[] {
  const cells = attributes.map(({ zero }) => zero);
  while (!"}".includes(scanner.peek())) {
    const index = scanner.value(" \t,}");
    if (!/^\d+$/.test(index) || Number(index) >= cells.length) {
      throw scanner.fail(`names the attribute ${quote(index)}. Use a number from 0 to ${cells.length - 1}.`);
    }
    cells[Number(index)] = scanner.value(",}");
    scanner.accept(",");
  }
  scanner.close();
  scanner.accept(",");
  return cells;
}

/** The row's cells, and then its count. */
function readRow(scanner: Scanner, attributes: Attribute[]): string[] {
  const cells = scanner.accept("{") ? readSparseRow(scanner, attributes) : scanner.list(attributes.length);
  if (cells.length !== attributes.length) throw widthError(scanner.line, cells.length, attributes.length);
  const counted = scanner.accept("{");
  cells.push(counted ? scanner.value("}") : "1");
  if (counted) scanner.close();
  if (scanner.peek() !== "")
    throw scanner.fail("has a stray brace. Put quotes around a value that holds one.");
  return cells.map((cell) => (cell === "<null>" ? "?" : cell));
}

/** KEEL lists the conditions after `@inputs`, and the decision after `@outputs`. Other attributes are not used. */
function declareRoles(scanner: Scanner, attributes: Attribute[], role: "condition" | "decision"): void {
  const names = scanner.list();
  for (const { name, declared } of attributes) {
    if (role === "condition" ? names.includes(name) : name === names[0]) declared.role = role;
    else if (role === "condition") declared.role ??= "ignore";
  }
}

export function readArff(text: string): ReadResult {
  const attributes: Attribute[] = [];
  let builder: SheetBuilder | undefined;
  let counted = false;
  for (const [content, line] of linesOf(text)) {
    const trimmed = content.trim();
    if (!isContent(trimmed)) continue;
    const scanner = new Scanner(trimmed, line);
    if (builder) {
      const cells = readRow(scanner, attributes);
      counted ||= cells[attributes.length] !== "1";
      builder.add(cells);
      continue;
    }
    const keyword = scanner.value(" \t").toLowerCase();
    if (keyword === "@attribute") checkSize(0, attributes.push(readAttribute(scanner)));
    else if (keyword === "@data" && attributes.length > 0) builder = new SheetBuilder(attributes.length + 1);
    else if (/^@inputs?$/.test(keyword)) declareRoles(scanner, attributes, "condition");
    else if (/^@outputs?$/.test(keyword)) declareRoles(scanner, attributes, "decision");
    else if (keyword !== "@relation") {
      throw scanner.fail(
        `starts with ${quote(keyword)}. List each column after @attribute, then the rows after @data.`,
      );
    }
  }
  if (!builder) throw new RoughcutError("arff", "The ARFF file has no @data line. Add one above its rows.");

  const target = attributes.findLast(({ declared }) => declared.tree !== undefined);
  if (target) target.declared.role = "decision";
  const { rowCount, columns } = builder.finish(
    uniqueNames([...attributes.map(({ name }) => tidy(name)), "count"]),
  );
  const declared = [...attributes.map((attribute) => attribute.declared), { role: "count" } as const];
  const kept = counted ? columns : columns.slice(0, -1);
  return {
    sheet: { rowCount, columns: kept.map((column, at) => ({ ...column, declared: declared[at] })) },
    notes: [],
  };
}
