/** Any text, in a form that pdflatex sets in the T1 encoding with no package. */

import { oneLine } from "./grid";

/** Reads a list such as "≤le ≥ge" as signs and their commands in mathematics. */
const inMaths = (list: string) => list.split(" ").map((entry) => [entry[0], `$\\${entry.slice(1)}$`]);

const COMMANDS: Record<string, string> = {
  ...Object.fromEntries([
    ...inMaths(
      "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho ςvarsigma " +
        "σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega " +
        "≤le ≥ge ≠ne ≈approx ∅emptyset ∞infty ∈in ∧wedge ∨vee ∩cap ∪cup →to ←gets ↑uparrow ↓downarrow √surd ✓surd ★star",
    ),
    // The Greek letters that have a Latin letter's shape.
    ...[..."ΑΒΕΖΗΙΚΜΝΟΡΤΧο"].map((letter, at) => [letter, "ABEZHIKMNOPTXo"[at]]),
    ...[..."&%$#_{}"].map((mark) => [mark, `\\${mark}`]),
  ]),
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "|": "\\textbar{}",
  "<=": "$\\le$",
  ">=": "$\\ge$",
  "<": "$<$",
  ">": "$>$",
  "−": "$-$",
  // At the start of a row or an item, these would be read as part of the command before them.
  "[": "{[}",
  "*": "{*}",
};

/** What LaTeX reads from UTF-8 by itself. */
const KNOWN = /^(?![ĦħĸĿŀŉŦŧſ])[¡-ſȘ-ț–—‘’‚“”„†‡•…‰€™]$/;

/** A letter that the fonts lack loses its accents, and failing that is given by its number, as in [U+4E2D]. */
function settable(text: string): string {
  return text.normalize().replace(/[^ -~]/gu, (sign) => {
    if (Object.hasOwn(COMMANDS, sign) || KNOWN.test(sign)) return sign;
    const plain = sign.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
    if (plain !== sign) return settable(plain);
    return `[U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`;
  });
}

/** A generous guess at a text's width, in ems. */
export function emsOf(text: string): number {
  let ems = 0;
  for (const sign of settable(text)) {
    if (/[a-ln-vx-z\d]/.test(sign)) ems += 0.53;
    else if (/[ .,:;'()]/.test(sign)) ems += 0.36;
    else if (/[A-LN-VX-Z]/.test(sign)) ems += 0.78;
    else ems += 1.03;
  }
  return ems;
}

/** A word that is wider than `ems` may be broken anywhere. */
export function latexText(text: string, ems = Infinity): string {
  return settable(oneLine(text)).replace(/\S+|\s/g, (word) => {
    const signs = (word.match(/[<>]=|./gu) ?? []).map((sign) => COMMANDS[sign] ?? sign);
    // A pair such as `--` would become one sign.
    return signs.join(emsOf(word) > ems ? "\\hskip0pt{}" : "").replace(/([-,'`!?])(?=\1|`)/g, "$1{}");
  });
}
