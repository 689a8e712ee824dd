/** Words that have an evident order, and other words that people put in cells. All are in lower case. */

/**
 * Each scale runs from least to most. Commas part its steps, and bars the words for one step. A word of
 * DEGREES before a step moves it away from the middle of the scale, or towards it.
 */
export const SCALES = [
  "none|no|zero, minimal, low|lower|lo|l, medium low|low medium|lower middle, medium|med|mid|middle|moderate|average|normal|intermediate|m, medium high|upper middle, high|higher|upper|hi|h, critical|urgent|extreme",
  "xxs, xs, s|small|little|tiny, m|medium|med|mid|middle|regular|average, l|large|big, xl|huge, xxl|2xl, xxxl|3xl",
  "terrible|awful, bad, poor|weak, below average, fair, average|medium|neutral|ok|okay|satisfactory|acceptable, above average, good, great, excellent, outstanding",
  "unacceptable|unacc|unsatisfactory|fail, acceptable|acc|satisfactory|pass, good|merit, excellent|distinction",
  "never, almost never, rarely|seldom, occasionally, sometimes, often|frequently, usually|most of the time, almost always, always",
  "unsatisfactory, below|below expectations|needs improvement, meets|meets expectations, exceeds|exceeds expectations, outstanding",
  "not at all|none, a little|slightly|little|few, somewhat|some, moderately, quite|quite a bit, very|very much|a lot|much|many, extremely|completely|a great deal|all",
  "definitely not, no|n|false|absent, probably not, maybe|perhaps|partly|possibly|neutral, probably|probably yes, yes|y|true|present, definitely|definitely yes",
  "none|absent|no|normal, trace|minimal, mild|minor|slight|light, moderate|medium, major|serious|heavy, severe, critical",
  "worse, same|the same|about the same|no change|unchanged, better",
  "less|lower|decrease|decreased|falling, same|the same|about the same|stable|unchanged, more|higher|increase|increased|rising",
  "negative, neutral, positive",
  "oppose, neutral, support",
  "easy, medium|moderate|normal|neutral, hard|difficult",
  "slow, medium|moderate|average|normal, fast|quick",
  "short, medium|average|normal, long|tall",
  "weak|light, medium|moderate|average|normal, strong|heavy",
  "cheap, medium|moderate|average, expensive",
  "freezing, cold, cool, mild|moderate, warm, hot",
  "underweight, normal|healthy|normal weight, overweight, obese",
  "infant, child, teen|teenager|youth, young|young adult, adult, middle aged|middle, old|senior|elderly",
  "none, novice|beginner|basic, intermediate, advanced, fluent, expert|native",
  "intern, entry|entry level|junior, mid|mid level|middle, senior, lead, principal|executive",
  "none, primary|elementary, secondary|high school, some college, associate, college|bachelor|bachelors|bachelor's|bsc|undergraduate|university|tertiary, master|masters|master's|msc|postgraduate, phd|doctorate",
  "freshman, sophomore, junior, senior",
  "bronze, silver, gold, platinum, diamond",
  "first, second, third, fourth, fifth",
  "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve",
  "0, i, ii, iii, iv, v, vi",
  "★|*|⭐, ★★|**|⭐⭐, ★★★|***|⭐⭐⭐, ★★★★|****|⭐⭐⭐⭐, ★★★★★|*****|⭐⭐⭐⭐⭐",
  "$|€|£, $$|€€|££, $$$|€€€|£££, $$$$|€€€€|££££",
  "niedrig|gering|klein|schlecht, mittel, hoch|groß|gut",
  "faible|bas|petit|mauvais, moyen, élevé|fort|haut|grand|bon",
  "bajo|baja|baixo|basso|malo, medio|media|médio|regular, alto|alta|bueno",
  "niski|niska|mały, średni|średnia, wysoki|wysoka|duży",
  "低, 中, 高",
];

/** A scale in which `X` stands for any one word, such as `agree`, `satisfied` or `likely`. */
export const SCALE_OF_ANY_WORD = "not X|not at all X|disX|unX|inX|imX, neutral|undecided|neither, X";

/** Above 0, a degree strengthens the word after it; below 0, it weakens it. Less than 1 is less than a step. */
export const DEGREES: Record<string, number> = {
  "extremely|completely|totally|entirely|extra extra": 0.4,
  "very|strongly|highly|much|extra|x|v|sehr|très|muy|bardzo": 0.3,
  "mostly|quite|rather|fairly": -0.1,
  moderately: -0.2,
  "somewhat|partly|tend to": -0.3,
  "slightly|a little|a bit": -0.4,
};

/** Worst first. Letters are as often mere names, so these count only where something else says "grade". */
export const LETTER_GRADES = [
  "f, e, d-, d, d+, c-, c, c+, b-, b, b+, a-, a, a+|a*",
  "d, c, cc, ccc, b-, b, b+, bb-, bb, bb+, bbb-, bbb, bbb+, a-, a, a+, aa-, aa, aa+, aaa",
];

/** How many of each period make a year, for answers such as `weekly` and `2-3 times a month`. */
export const PERIODS = {
  "day|daily": 365,
  "week|weekly": 52,
  "fortnight|fortnightly": 26,
  "month|monthly": 12,
  "quarter|quarterly": 4,
  "year|yearly|annually": 1,
};
/** How many times in the period. Alone, the first two are times in a year. */
export const TIMES = {
  never: 0,
  "rarely|seldom|less often": 0.5,
  "once|every": 1,
  "once or twice": 1.5,
  twice: 2,
  "a few times|several times": 3,
};

/** A word that may stand before each step, as in `Stage II`. */
export const STEP_PREFIX = /^(?:stage|grade|level|tier|phase|class) /;
/** The band below all others. */
export const NOTHING = /^(?:none|never|zero)$/;
/** Answers that lie nowhere on a scale. */
export const NO_ANSWER =
  /^(?:n\/?a|not applicable|(?:i )?(?:don'?t|do not) know|not sure|unsure|unknown|no (?:opinion|answer|response)|prefer not to (?:say|answer)|-+)$/;
/** What people put in a cell to say yes, where an empty cell says no. */
export const TICK = /^(?:x|y|yes|true|1|checked|selected|[*✓✔☑✅])$/u;
export const YES_OR_NO = /^(?:y(?:es)?|no?|true|false|[01]|ja|nein|oui|non|s[ií]|tak|nie)$/;
