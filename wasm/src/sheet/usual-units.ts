/** The units, multipliers and bounds that people write beside a number. Bars part the spellings of one unit. */

/** Units that convert into each other, each with its size. A spelling is in lower case, without a plural s. */
const FAMILIES: Record<string, number>[] = [
  { mg: 0.001, "g|gram": 1, "kg|kilo|kilogram": 1000, "t|tonne": 1e6 },
  { "oz|ounce": 1, "lb|pound": 16 },
  { "µm|μm": 0.001, mm: 1, cm: 10, "m|metre|meter": 1000, "km|kilometre|kilometer": 1e6 },
  { 'in|inch|inche|"|″': 1, "ft|foot|feet|'|′": 12, "yd|yard": 36, "mi|mile": 63_360 },
  { ml: 1, cl: 10, dl: 100, "l|litre|liter": 1000 },
  { "m²|m2|sqm|sq m": 1, ha: 10_000, "km²|km2": 1e6 },
  { "ft²|ft2|sqft|sq ft": 1, acre: 43_560 },
  {
    ms: 0.001,
    "s|sec|second": 1,
    "m|min|minute": 60,
    "h|hr|hour": 3600,
    "d|day": 86_400,
    "w|wk|week": 604_800,
    "m|mo|mth|month": 2_629_800,
    "y|yr|year": 31_557_600,
  },
  { "b|byte": 1, kb: 2 ** 10, mb: 2 ** 20, gb: 2 ** 30, tb: 2 ** 40 },
  { hz: 1, khz: 1e3, mhz: 1e6, ghz: 1e9 },
  { kbps: 1, mbps: 1e3, gbps: 1e6 },
  { "w|watt": 1, kw: 1000 },
  { wh: 1, kwh: 1000 },
  { "km/h|kmh|kph": 1 },
  { "%|percent": 1 },
  ..."° °c °f v x th mph mpg hp cc rpm bpm kcal px pt mah db mmhg pc"
    .split(" ")
    .map((unit) => ({ [unit]: 1 })),
];

/** Each family by spelling. Where two units share one, as minutes and months do `m`, the first has it. */
export const UNIT_FAMILIES = FAMILIES.map(
  (family) =>
    new Map(
      Object.entries(family)
        .flatMap(([spellings, size]) => spellings.split("|").map((unit): [string, number] => [unit, size]))
        .reverse(),
    ),
);

export const MULTIPLIERS = new Map(
  Object.entries({
    k: 1e3,
    thousand: 1e3,
    m: 1e6,
    mn: 1e6,
    mio: 1e6,
    million: 1e6,
    b: 1e9,
    bn: 1e9,
    billion: 1e9,
  }),
);

export const CURRENCY = String.raw`\p{Sc}|[A-Z]{1,2}\$|CHF|EUR|USD|GBP|PLN|JPY|INR|CAD|AUD|Rs\.?|zł|kr`;

export type Bound = "<" | "<=" | ">" | ">=";

/** The groups of each pattern, joined, are the quantity that it bounds. */
export const BOUNDS: [Bound, RegExp][] = [
  ["<=", /^(?:<=|≤|up to|at most) ?(.+)$|^(.+) (?:or|and|&) (?:less|fewer|under|below|younger)$/i],
  ["<", /^(?:<|(?:less|fewer|younger) than|under|below|unter) ?(.+)$/i],
  [
    ">=",
    /^(?:>=|≥|at least) ?(.+)$|^(.+) (?:or|and|&) (?:more|over|above|older|up)\b(.*)$|^(.+?) ?\+(\D*)$/i,
  ],
  [">", /^(?:>|(?:more|greater|older) than|over|above|über) ?(.+)$/i],
];
