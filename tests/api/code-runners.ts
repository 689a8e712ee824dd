/** Runs exported code in the programs that it is written for. Each runner takes all the jobs in one start. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

/** `rows` hold a cell for each name. A runner gives each job's decisions. */
export interface Job {
  code: string;
  names: string[];
  rows: (string | number | null)[][];
}

const run = (program, args, input?) =>
  execFileSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "roughcut-code-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The tables take turns to keep each cell's own type, and to hold all as text, as an imported CSV file does. */
function sql(jobs: Job[]): string[][] {
  const cell = (value) => (typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value));
  const statements = jobs.map(
    ({ code, names, rows }, at) => `
      CREATE TABLE t${at} (${names.map((name) => `"${name.replaceAll('"', '""')}" ${at % 2 ? "TEXT" : ""}`)});
      INSERT INTO t${at} VALUES ${rows.map((row) => `(${row.map(cell)})`)};
      SELECT json_group_array(${code}) FROM t${at};`,
  );
  const lines = run("sqlite3", ["-bail"], statements.join("")).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function python(jobs: Job[]): string[][] {
  const driver = `
import json, sys
def answers(job):
    module = {}
    exec(job["code"].encode(), module)
    return [module["decide"](dict(zip(job["names"], row))) for row in job["rows"]]
print(json.dumps([answers(job) for job in json.load(sys.stdin.buffer)]))`;
  return JSON.parse(run("python3", ["-W", "error", "-c", driver], JSON.stringify(jobs)));
}

function javascript(jobs: Job[]): string[][] {
  const driver = `
    const answers = [];
    for (const { code, names, rows } of JSON.parse((await import("node:fs")).readFileSync(0))) {
      const { decide } = await import("data:text/javascript;base64," + Buffer.from(code).toString("base64"));
      answers.push(rows.map((row) => decide(Object.fromEntries(names.map((name, at) => [name, row[at]])))));
    }
    console.log(JSON.stringify(answers));`;
  return JSON.parse(run(process.execPath, ["--input-type=module", "-e", driver], JSON.stringify(jobs)));
}

const STRING = /"(?:[^"]|"")*"/g;

/** LibreOffice has looser limits than Excel, so Excel's are checked here. */
function checkLimits(formula: string): void {
  let [depth, deepest] = [0, 0];
  for (const mark of formula.replace(STRING, "")) {
    depth += Number(mark === "(") - Number(mark === ")");
    deepest = Math.max(deepest, depth);
  }
  const longest = Math.max(...formula.match(STRING).map((text) => text.replaceAll('""', '"').length - 2));
  if (formula.length > 8192 || deepest > 64 || longest > 255 || formula.includes("\n"))
    throw new Error(`Excel would refuse ${formula}`);
}

/** All the jobs stand in one sheet, each formula moved to its row as filling down would. */
function excel(jobs: Job[]): string[][] {
  const xml = (text) => String(text).replace(/[<>&"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const cell = (value) => {
    if (value === null || value === "") return "<Cell/>";
    if (value === "#N/A") return '<Cell ss:Formula="=NA()"/>';
    return `<Cell><Data ss:Type="${typeof value === "number" ? "Number" : "String"}">${xml(value)}</Data></Cell>`;
  };
  const inThisRow = (code) =>
    code.replace(new RegExp(`${STRING.source}|\\b([A-Z])2\\b`, "g"), (whole, letter) =>
      letter ? `RC${letter.charCodeAt(0) - 64}` : whole,
    );
  const lines = jobs.flatMap(({ code, rows }) => {
    checkLimits(code);
    const answer = `<Cell ss:Index="27" ss:Formula="${xml(inThisRow(code))}"/>`;
    return rows.map((row) => `<Row>${row.map(cell).join("")}${answer}</Row>`);
  });
  const folder = scratchFolder();
  const space = '"urn:schemas-microsoft-com:office:spreadsheet"';
  writeFileSync(
    join(folder, "cases.xml"),
    `<?xml version="1.0" encoding="UTF-8"?><?mso-application progid="Excel.Sheet"?>
     <Workbook xmlns=${space} xmlns:ss=${space}><Worksheet ss:Name="Cases"><Table>${lines.join("\n")}</Table></Worksheet></Workbook>`,
  );
  run("soffice", [
    `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`,
    ...["--headless", "--convert-to", "csv:Text - txt - csv (StarCalc):124,34,76"],
    ...["--outdir", folder, join(folder, "cases.xml")],
  ]);
  const records = readFileSync(join(folder, "cases.csv"), "utf8").match(/(?:"[^"]*"|[^"\n])+/g);
  const answers = records.map((line) =>
    line
      .split("|")
      .at(-1)
      .replace(/^"|"$|"(")/g, "$1"),
  );
  return jobs.map(({ rows }) => answers.splice(0, rows.length));
}

export const runners = { sql, excel, python, javascript };
