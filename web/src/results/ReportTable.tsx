import type { ComponentChildren } from "preact";
import { formatNumber, type Report } from "roughcut";

/** A box in which a table may be wider or longer than its place. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="scrolls scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** A short report on the page, just as it is exported. Its first column heads the rows. */
export function ReportTable({ report: { title, columns, rows } }: { report: Report }) {
  const align = (at: number) => (typeof rows[0]?.[at] === "number" ? "num" : undefined);
  return (
    <Scroller label={title}>
      <table class="data">
        <thead>
          <tr>
            {columns.map((name, at) => (
              <th key={name} class={align(at)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([head, ...cells], index) => (
            <tr key={index}>
              <th scope="row">{head}</th>
              {cells.map((cell, at) => (
                <td key={at} class={align(at + 1)}>
                  {typeof cell === "number" ? formatNumber(cell, 4) : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
