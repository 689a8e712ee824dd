/** What people usually call the columns that are not conditions. */

function matcher(pattern: RegExp): (name: string) => boolean {
  return (name) =>
    pattern.test(
      name
        .replace(/([a-z])(I[dD])$/, "$1 $2")
        .toLowerCase()
        .replace(/\([^()]*\)$/, "")
        .replace(/[\s_.:-]+/g, " ")
        .trim(),
    );
}

export const saysDecision = matcher(
  /^(?:decision|décision|decisión|decyzja|entscheidung|决策)(?: class| attribute)?$/,
);
export const suggestsDecision = matcher(
  /^(?:class|class ?label|target|target class|label|outcome|result|verdict|diagnosis|survived|churn|classe|clase|klasse)$/,
);
export const saysCount = matcher(
  /^(?:counts?|cardinal number|cardinality|multiplicity|freq|(?:number|no) of (?:cases|objects|rows))$/,
);
/** These name a count only in the last column. */
export const suggestsCount = matcher(/^(?:frequency|n|cases)$/);
export const saysId = matcher(
  /^(?:(?:.* )?(?:id|uuid|guid)|identifier|#|objects?|name|unnamed 0|row ?names?)$/,
);
/** These name an id even where it repeats. */
export const insistsOnId = matcher(/^(?:id|unnamed 0|row ?names?)$/);
/** These name an id when the cells also look like one. */
export const suggestsId = matcher(
  /^(?:u|n|no|nr|num|number|index|key|code|row|case|item|record|example|sample|patient|person|student|candidate|day|column 1|.* (?:name|no|nr|code))$/,
);
/** Whether the second name continues the first, as `b` does `a`, and `x2` does `x1`. */
export function continuesSeries(name: string, next: string): boolean {
  if (/^[a-z]{2}$/i.test(name + next)) return next.charCodeAt(0) === name.charCodeAt(0) + 1;
  const [, stem, number] = /^(\D+)(\d+)$/.exec(name) ?? [];
  return stem !== undefined && next === `${stem}${Number(number) + 1}`;
}

export const saysRemark = matcher(/^(?:notes?|comments?|remarks?|description)$/);
export const saysNothing = matcher(/^(?:column|unnamed) \d+$/);
export const saysRank = matcher(
  /^(?:(?:sub|super) ?)?(?:kingdom|phylum|class|order|family|tribe|genus|species)$/,
);
export const saysLevel = matcher(/^(?:(?:class |category |decision )?(?:level|tier) ?\d+|top level)$/);
export const saysSubdivision = matcher(/^sub ?(?:class|category|type|group)$/);
export const suggestsLevel = matcher(
  /^(?:.* )?(?:sub|super)?(?:category|group|type|kind|class|family|parent|division|department|sector|segment)$/,
);
