/** One line for each term that the page uses. */
export const glossary = {
  condition: "A column that describes a case. Decisions are explained in terms of conditions.",
  decision: "The column with each case's outcome: what Roughcut learns to tell.",
  "new case": "A row whose decision is blank or ?. It is not learned from: it is the thing to decide.",
  role: "What a column is for: a condition, the decision, a row's id, how many times a row counts, or nothing.",
  type: "Nominal values are equal or not; ordinal values are steps apart; numeric values are measurements.",
  weight: "How much a condition adds to the strength of the rules that use it.",
  thresholds: "Lets a rule say “at most” or “more than” a value of this column, and not only “is”.",
  cuts: "The places in a column of numbers where its intervals end, and where a rule may put a threshold.",
  interval:
    "The numbers between two cuts, which count as one value. The cuts are yours, or else those that part the decisions better than chance.",
  association:
    "How much better the decision is foretold from this condition alone, each row by the rows before it: 0% is no better, 100% is certain.",
  block: "A group of rows that look the same on the chosen attributes.",
  "lower approximation": "The rows that surely lie under a concept: their whole block does.",
  boundary: "The rows that the attributes cannot place: their block lies partly under the concept.",
  dependency: "γ: the share of rows whose decision these attributes settle.",
  measure:
    "μ: what a set of attributes counts for. In the paper, the share of the settled rows that is lost without it.",
  capacity: "A worth from 0 to 1 for each set of attributes, never less for a set than for a part of it.",
  reduct: "A set of attributes that settles as many rows as all of them do, with none to spare.",
  core: "The attributes that are in every reduct.",
  "discernibility matrix":
    "For each pair of rows with different decisions, the attributes that tell them apart.",
  "Shapley value": "An attribute's fair share of μ: what it adds, averaged over every order of adding them.",
  interaction: "Above 0, two attributes are worth more together than apart; below 0, they overlap.",
  "Möbius value": "The part of a set's μ that none of its smaller sets accounts for.",
  "matching degree": "How close a row is to the new case on one attribute: 1 / (1 + distance).",
  chain: "μ of this attribute together with all those after it: the ones that do at least as well.",
  "Choquet integral": "An average of the matching degrees that weighs sets of attributes, not single ones.",
  "Sugeno integral": "The highest level that both a set's matching degrees and its μ reach.",
  "OWA of degrees": "Scores a past case by an average whose weights go from its worst match to its best.",
  "TOPSIS of degrees":
    "Scores a past case by how near its matches are to the best, and how far from the worst.",
  "fitted score":
    "A Choquet integral of a case's own values. Its capacity, and the borders between grades, are learned from the rows.",
  voters: "How many of the best rows have a say in the decision.",
  "as in the paper":
    "On: Wang and Zhang's method, exactly. Off: the weights, the distances and the vote are fitted to this table.",
  "how likely": "A probability: of cases given 80%, about 80 in 100 turn out that way.",
  "past case":
    "A row whose decision is known. It is hidden from the method, which must decide it from the others.",
  distance:
    "In the paper's method, numbers differ by their difference over two standard deviations. Fitted, a number's position comes from its rank and from where the decision changes.",
  concept: "A node of the tree: a decision, or a group of decisions.",
  cut: "The most specific concepts that the data can tell apart: where the level search stops.",
  "level search": "Goes down the tree from the top for as long as every child of a concept has a rule.",
  axiom: "1: all children have rules, so go down. 2: none has, so stop. 3: only some have, so stop.",
  "minimum coverage": "A concept counts as having rules only if together they cover this share of its rows.",
  "new rows":
    "Drops overlapping rules: each that stays must cover this many rows that the earlier ones do not.",
  siblings: "Together, one child without a rule stops them all. Apart, the others go on without it.",
  "certain rule": "A rule that is right for every row that it matches.",
  "value reduct": "A certain rule for one row from which no condition can be dropped.",
  alternatives: "Other rules for the same row that are just as strong.",
  fallback: "A rule for a broader concept, kept for rows that no rule of the cut covers.",
  "short list": "A few rules in order, of which the first that matches decides.",
  "rows decided": "How many rows reach the rule and match it.",
  unseen:
    "The share of the rule's rows that lists learned without them get right. Far below Right, the rule may be chance.",
  support: "How many rows the rule matches and is right about.",
  accuracy: "Of the rows that the rule matches, the share that it is right about.",
  coverage: "Of the rows under the rule's concept, the share that it matches.",
  strength: "The rule's support times the mean weight of its attributes.",
  LEM2: "Builds each rule from the conditions that cover most of the rows still uncovered.",
  CN2: "Grows rules by a beam search for the purest that are unlikely to be chance.",
  AQ: "Takes a row, and generalises it as far as it can without covering another decision.",
  dominance:
    "A row dominates another when it is at least as good on every gain and cost, and equal on the rest.",
  cone: "All the rows that are at least as good as one row, or all that are no better.",
  union:
    "All grades from one up, or from one down. Its lower approximation is its rows that nothing outside contradicts.",
  quality: "The share of rows that are in the lower approximation of every union that holds them.",
  ε: "The share of the rows outside a union that may contradict a row or a rule of it. 0 allows none.",
  "dominance rules":
    "Rules that say “at least” or “at most” a grade. A better case never gets a lower answer.",
  points:
    "What a matching rule adds to a case's score, or for “at most”, takes from it. The score settles a grade between the bounds.",
  "cross-validation": "Each part of the table is decided in turn by what was learned from the rest.",
  "balanced accuracy": "The share decided rightly in each class, averaged over the classes.",
  baseline: "The accuracy of always answering the commonest decision.",
  "accuracy interval":
    "A 95% interval: the accuracy on endless new rows like these very likely lies within it.",
  precision: "Of the rows that got this answer, the share that really have it.",
  recall: "Of the rows that really have this decision, the share that got it as their answer.",
  kappa: "Agreement with the true decisions beyond chance: 0 is no better than chance, and 1 is perfect.",
  AUC: "How often a row that has a decision is given more of a chance of it than a row that has not. 0.5 is a coin toss.",
  "mean error": "How many grades the answer is from the true one, on average.",
  "equal classes":
    "Makes a mistake on a class cost more the rarer the class is, so that rare ones are not passed over.",
  "confusion matrix": "How often each true decision got each answer.",
  "hierarchical F": "A score that gives part credit for an answer in the right branch of the tree.",
} as const;

export type TermName = keyof typeof glossary;
