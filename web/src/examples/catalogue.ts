import type { Doc } from "../document/document";

/** An example less its table, which is `tables/<id>.csv`. */
type Entry = { id: string; title: string; hint: string } & Partial<Doc>;

const fromUci = (doi: string) =>
  `From the UCI Machine Learning Repository (doi:${doi}, CC BY 4.0), as the R package mlbench has it, with codes put into words.`;

export const catalogue: Entry[] = [
  {
    id: "hiring",
    title: "Hiring",
    hint: "Rank past cases",
    about: {
      text: "Seven applicants were decided, and x8 is new. Change x8's Experience to High and watch the ranking move.",
      credit:
        "Wang and Zhang, “A Novel Multi-Criteria Decision-Making Method Based on Rough Sets and Fuzzy Measures” (2022), Table 5. Each column's values are in the order of the paper's codes.",
    },
    columns: {
      Applicant: { role: "id" },
      Diploma: { order: ["MBA", "MSC", "MCE"] },
      Experience: { order: ["Medium", "High", "Low"] },
      French: { order: ["No", "Yes"] },
      Reference: { order: ["Excellent", "Neutral", "Good"] },
    },
  },
  {
    id: "levels",
    title: "Level search",
    hint: "Rules down a tree",
    about: {
      tab: "rules",
      text: "Objects 2 and 3 look the same but disagree, so the search stops at concept 1. Set object 3's A3 to 3 and watch the cut drop to the leaves.",
      credit:
        "Huang, Lin, Chen and Wang, “A Rule Induction with Hierarchical Decision Attributes” (2013), Table 1. Object 5 is added as a new case.",
    },
    columns: {
      Object: { role: "id" },
      A1: { weight: 0.1 },
      A2: { weight: 0.4 },
      A3: { weight: 0.2 },
      Outcome: { role: "decision", dottedTree: true },
      Count: { role: "count" },
    },
  },
  {
    id: "flu",
    title: "Flu",
    hint: "Reducts and approximations",
    about: {
      tab: "attributes",
      text: "Patients p2 and p5 have the same symptoms, but only one has flu. Find them in the boundary, then give p5 muscle pain and see the reducts change.",
      credit: "Zdzisław Pawlak's textbook example of rough sets. Patient p7 is added as a new case.",
    },
    columns: {
      Patient: { role: "id" },
      Temperature: { order: ["normal", "high", "very high"] },
    },
  },
  {
    id: "students",
    title: "Students",
    hint: "A capacity typed by hand",
    about: {
      text: "The school values science, but wants all-rounders: no weighted mean that favours both sciences puts C first. Raise the worth of Maths and Physics together to 0.9 and see A take the lead.",
      credit: "Michel Grabisch's example of the Choquet integral.",
    },
    columns: { Student: { role: "id" } },
    decision: null,
    scoring: {
      by: "choquet",
      capacity: [
        { attributes: ["Maths"], value: 0.45 },
        { attributes: ["Physics"], value: 0.45 },
        { attributes: ["Literature"], value: 0.3 },
        { attributes: ["Maths", "Physics"], value: 0.5 },
        { attributes: ["Maths", "Literature"], value: 0.9 },
        { attributes: ["Physics", "Literature"], value: 0.9 },
      ],
    },
  },
  {
    id: "suppliers",
    title: "Suppliers",
    hint: "Choose by what you prefer",
    about: {
      text: "No past decisions, only options. Drag Hazel, the all-rounder, above Alder, and see what that says about your criteria.",
      credit: "The table is made up.",
    },
    decision: null,
    columns: {
      Supplier: { role: "id" },
      Price: { direction: "cost" },
      "Delivery days": { direction: "cost" },
    },
  },
  {
    id: "fleet",
    title: "Fleet (made-up data)",
    hint: "Decide a day's routes",
    about: {
      tab: "decisions",
      text: "These made-up routes record the vehicle that drove each, and the last twenty are today's. Read what share of today's fleet can be green, then see under Rules why the search stops at “green truck”.",
      credit:
        "The routes and the tree are model-made, after the case that Huang, Lin, Chen and Wang (2013) end on.",
    },
    columns: { Route: { role: "id" } },
    tree: `green
  cargo bike
  electric van
  green truck
    hybrid truck
    gas truck
conventional
  diesel van
  heavy truck
    diesel truck
    refrigerated truck`,
    // Under γ, many routes that differ in load would all score 1.
    ranking: { measure: "information", distances: "learned" },
    rules: { minSupport: 3 },
    decideBy: "levelSearch",
  },
  {
    id: "cars",
    title: "Cars",
    hint: "234 models, with a tree",
    about: {
      tab: "rules",
      text: "Can a car's maker, cylinders, gearbox, drive and fuel tell its class? Raise the minimum support and watch the cut climb the tree.",
      credit:
        "US EPA, fueleconomy.gov, as the mpg table of the R package ggplot2 (MIT licence) by Hadley Wickham and others. The last car, a midsize, is the new case. The tree is model-made.",
    },
    columns: {
      model: { role: "ignore" },
      litres: { role: "ignore" },
      year: { role: "ignore" },
      "city mpg": { role: "ignore" },
      "highway mpg": { role: "ignore" },
    },
    tree: `car
  2seater
  sedan
    subcompact
    compact
    midsize
truck
  pickup
  minivan
  suv`,
    rules: { minSupport: 5 },
  },
  {
    id: "diamonds",
    title: "Diamonds",
    hint: "Grades that follow criteria",
    about: {
      tab: "rules",
      text: "A larger or finer diamond should never fall in a lower price band, and these rules see to it. Under Attributes, find the stones that were priced out of line.",
      credit:
        "Every 150th row of the diamonds table of the R package ggplot2 (MIT licence) by Hadley Wickham and others, with its prices put into model-named bands that part at $1,000, $2,500, $5,000 and $10,000. The last stone, of the middle band, is the new case.",
    },
    columns: {
      carat: { direction: "gain" },
      cut: { order: ["Fair", "Good", "Very Good", "Premium", "Ideal"], direction: "gain" },
      colour: { order: ["J", "I", "H", "G", "F", "E", "D"], direction: "gain" },
      clarity: { order: ["I1", "SI2", "SI1", "VS2", "VS1", "VVS2", "VVS1", "IF"], direction: "gain" },
      price: {
        role: "decision",
        type: "ordinal",
        order: ["budget", "modest", "middle", "dear", "luxury"],
      },
    },
  },
  {
    id: "zoo",
    title: "Zoo",
    hint: "101 animals, with a tree",
    about: {
      tab: "rules",
      text: "A few short rules sort a hundred animals, and the platypus is the new case. Select a rule to light its rows, or drag a concept to another branch.",
      credit: `Richard S. Forsyth. ${fromUci("10.24432/C5R59V")} The tree is model-made.`,
    },
    columns: { animal: { role: "id" } },
    tree: `vertebrate
  warm-blooded
    mammal
    bird
  cold-blooded
    fish
    reptile
    amphibian
invertebrate
  insect
  other invertebrate`,
  },
  {
    id: "glass",
    title: "Glass",
    hint: "214 measured fragments",
    about: {
      tab: "rules",
      text: "Every condition is a measurement, so the rules use thresholds. Open the header of Mg to see its histogram, and try other cuts.",
      credit: `B. German, Home Office Forensic Science Service; donated by Vina Spiehler. ${fromUci("10.24432/C5WW2P")} The last fragment, of a headlamp, is the new case. The tree is model-made.`,
    },
    tree: `window
  float
    float building
    float vehicle
  non-float building
not window
  container
  tableware
  headlamp`,
  },
];
