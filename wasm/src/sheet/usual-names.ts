/** What people usually call the columns that are not conditions, and those whose cells could mislead. */

/** One form for `ResponseId`, `response_id` and `Response ID (text)?`. */
export function foldName(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/\([^()]*\)$/, "")
    .replace(/[\s_.:?-]+/g, " ")
    .trim();
}

function matcher(pattern: RegExp): (name: string) => boolean {
  return (name) => pattern.test(foldName(name));
}

export const saysDecision = matcher(
  /^(?:decision|décision|decisión|decyzja|entscheidung|决策)(?: class| attribute)?$/,
);
export const suggestsDecision = matcher(
  /^(?:class|class ?label|target|target class|label|outcome|result|verdict|diagnosis|survived|churn|classe|clase|klasse)$/,
);
/** These count for a column as the decision, beside what its cells and its place say. */
export const suggestsOutcome = matcher(
  /^(?:(?:.* )?(?:target|outcome|decision|hired?|approv(?:ed?|al)|accept(?:ed)?|admit(?:ted)?|pass(?:ed)?|churn(?:ed)?|default(?:ed)?|fraud|spam|buys?|bought|purchased?|converted|renewed|subscribed|won|success|play|attrition|exited)|(?:.* )?recommend(?: .*)?)$/,
);
/** These count likewise, but only for the last column: as often, they name a condition. */
export const suggestsClass = matcher(
  /^(?:d|y|(?:.* )?(?:class|label|result|status|grade|rating|risk|species|type|category))$/,
);
/** What describes a person or a thing, and is seldom what is decided about it. */
export const saysTrait = matcher(
  /^(?:age|sex|gender|city|town|country|region|state|address|zip|postcode|year|month|weight|height|colou?r|department|source)$/,
);
export const saysGrade = matcher(
  /\b(?:grades?|ratings?|scores?|stars|marks?|rank|quality|satisfaction|severity|priority)\b/,
);
export const saysMeasure = matcher(
  /\b(?:weight|height|length|width|size|price|cost|amount|speed|time|days|hours|duration|distance|temperature|rate|ratio|gpa|ph|kg|cm|quality|battery|salary|rent)\b/,
);
/** Amounts of which less is better, unless the name is a mark for them or speaks of what is got for them. */
export const saysCost = matcher(
  /^(?!.*\b(?:score|rating|on time|in time|per (?:price|cost)|saving|savings|saved|battery|warranty|holiday|vacation|payment|credit|free|off)\b).*\b(?:prices?|costs?|fees?|rent|expenses?|preis|kosten|prix|precio|days|delays?|(?:lead|delivery|response|travel|wait|waiting) time|commute|distance|latency|downtime|risk|defects?|errors?|failures?|complaints|emissions?|consumption|noise)\b/,
);
/** Digits under these names are labels, not amounts. */
export const saysCode = matcher(
  /^(?:(?:.* )?(?:zip(?: ?code)?|post(?:al)? ?code|plz|postleitzahl|code postal|cep|pincode|fips|sku|isbn|ean|phone(?: number| no)?|telephone)|(?!.*(?:of|per) ).+ (?:code|id))$/,
);
/** When a row was entered, which says nothing about the case. */
export const saysEntryTime = matcher(
  /^(?:time ?stamp|zeitstempel|horodateur|marca temporal|(?:date )?(?:created|submitted|updated|modified|recorded|entered)(?: at| on| date| time)?|(?:submission|completion|entry|last modified) (?:date|time))$/,
);
/** Only survey tools export these. */
export const saysSurvey = matcher(
  /^(?:response id|respondent id|collector id|completion time|recorded date|network id)$/,
);
/** What those tools add to the answers. */
export const saysSurveyRecord = matcher(
  /^(?:(?:start|end|recorded|submit|completion|last modified) (?:date|time)|status|response type|ip ?address|progress|duration|finished|collector id|network id|recipient .*|external (?:data )?reference|location l(?:at|ong)itude|distribution channel|user language|custom data \d|email(?: address)?|(?:first |last )?name)$/,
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
  /^(?:u|n|no|nr|num|number|index|key|code|row|case|item|record|example|sample|patient|person|student|candidate|applicant|customer|client|employee|user|account|order|invoice|ticket|supplier|vendor|product|alternative|option|e ?mail(?: address)?|day|column 1|.* (?:name|no|nr|number|code))$/,
);
/** Whether the second name continues the first, as `b` does `a`, and `x2` does `x1`. */
export function continuesSeries(name: string, next: string): boolean {
  if (/^[a-z]{2}$/i.test(name + next)) return next.charCodeAt(0) === name.charCodeAt(0) + 1;
  const [, stem, number] = /^(\D+)(\d+)$/.exec(name) ?? [];
  return stem !== undefined && next === `${stem}${Number(number) + 1}`;
}

export const saysRemark = matcher(/^(?:notes?|comments?|remarks?|description)$/);
/** These name remarks when the cells also look like free text. */
export const suggestsRemark = matcher(
  /\b(?:notes?|comments?|remarks?|feedback|suggestions?|anything else|explain|describe|specify|why|tell us|reason)\b/,
);
export const saysNothing = matcher(/^(?:column|unnamed) \d+$/);
export const saysRank = matcher(
  /^(?:(?:sub|super) ?)?(?:kingdom|phylum|class|order|family|tribe|genus|species)$/,
);
export const saysLevel = matcher(/^(?:(?:class |category |decision )?(?:level|tier) ?\d+|top level)$/);
export const saysSubdivision = matcher(/^sub ?(?:class|category|type|group)$/);
export const suggestsLevel = matcher(
  /^(?:.* )?(?:sub|super)?(?:category|group|type|kind|class|family|parent|division|department|sector|segment)$/,
);
