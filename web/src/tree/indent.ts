/** What Enter and Tab do to an outline. */

interface Typing {
  text: string;
  start: number;
  end: number;
}

const STEP = "  ";

function lineStart({ text, start }: Typing): number {
  return text.slice(0, start).lastIndexOf("\n") + 1;
}

/** Starts a new line as far in as this one. */
export function breakLine(typing: Typing): Typing {
  const { text, start, end } = typing;
  const added = `\n${text.slice(lineStart(typing), start).match(/^[ \t]*/)?.[0]}`;
  return {
    text: text.slice(0, start) + added + text.slice(end),
    start: start + added.length,
    end: start + added.length,
  };
}

/** Moves every line that the selection touches one step in or out. */
export function indent(typing: Typing, outwards: boolean): Typing {
  const { text, start, end } = typing;
  const from = lineStart(typing);
  const lastBreak = text.indexOf("\n", end > start ? end - 1 : end);
  const to = lastBreak < 0 ? text.length : lastBreak;
  const before = text.slice(from, to).split("\n");
  const after = before.map((line) => (outwards ? line.replace(/^(\t| {1,2})/, "") : STEP + line));
  const next = text.slice(0, from) + after.join("\n") + text.slice(to);
  return {
    text: next,
    start: Math.max(from, start + after[0].length - before[0].length),
    end: Math.max(from, end + next.length - text.length),
  };
}
