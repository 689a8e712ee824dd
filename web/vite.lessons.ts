/** Builds the course. A file of web/lessons holds a page's own text, and this puts the same frame around each. */

import { readFileSync } from "node:fs";
import { head } from "./src/share/html.ts";

/** In the order in which they are read. */
const LESSONS = ["rough-sets", "choquet", "levels", "ordered", "alternatives"];

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

/** A comment that names a file of lessons/tables stands for its text, so a table that is shown often is written once. */
function textOf(name: string): string {
  return read(`lessons/${name}.html`).replace(/<!-- (\S+\.\w+) -->/g, (_, file) =>
    read(`lessons/tables/${file}`).trim(),
  );
}

const titleOf = (name: string): string => textOf(name).match(/<h1>(.*)<\/h1>/)?.[1] ?? name;

function page(name: string, script: string, main: string): [name: string, text: string] {
  const link = (to: string, label: string) =>
    `<a href="${to}.html"${to === name ? ' aria-current="page"' : ""}>${label}</a>`;
  const text = `<!doctype html>
<html lang="en">
<head>
${head("'self'")}
<title>${titleOf(name)} · Roughcut</title>
<link rel="stylesheet" href="lesson.css">
<script defer data-lesson src="../${script}"></script>
</head>
<body class="roughcut">
<nav aria-label="Site">
<a class="home" href="../index.html">Roughcut</a>
${link("index", "Lessons")}
${link("teachers", "For teachers")}
</nav>
<main>
${main}</main>
</body>
</html>
`;
  return [`lessons/${name}.html`, text];
}

function lesson(name: string, at: number): string {
  const next = LESSONS.at(at + 1);
  const onward = next
    ? `<a class="onward" href="${next}.html"><small>Next lesson</small>${titleOf(next)}</a>`
    : `<a class="onward" href="../index.html"><small>Your turn</small>Paste a table of your own</a>`;
  return `<p class="kicker">Lesson ${at + 1} of ${LESSONS.length}</p>\n${textOf(name).replace("<footer>", `<footer>\n${onward}`)}`;
}

export function lessons(script: string): [name: string, text: string][] {
  return [
    ["lessons/lesson.css", read("src/ui/base.css") + read("lessons/lesson.css")],
    ...["index", "teachers"].map((name) => page(name, script, textOf(name))),
    ...LESSONS.map((name, at) => page(name, script, lesson(name, at))),
  ];
}
