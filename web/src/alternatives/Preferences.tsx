import { useState } from "preact/hooks";
import {
  capacityReport,
  conflictText,
  type Learned,
  rowName,
  type Scored,
  type Statement,
  type Study,
  statementsOf,
  statementText,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { useWorkbench } from "../state";
import { Button, Notice, Popover, Segmented, Select } from "../ui";
import { LearnedView } from "./LearnedView";
import { isSame, withStatement, withStatements } from "./scoring";

/** The form's lists hold this many of the best rows. */
const MAX_OPTIONS = 500;

interface PreferencesProps {
  scored: Scored;
  learned: Learned;
  study: Study;
}

/** What the user has said, with what conflicts, and a way to say more. */
export function Preferences({ scored, learned: { met, conflicts }, study }: PreferencesProps) {
  const { edit, editable } = useWorkbench();
  const remove = (gone: Statement) =>
    edit((doc) =>
      withStatements(
        doc,
        statementsOf(doc).filter((statement) => !isSame(statement, gone)),
      ),
    );
  const statements = [...met, ...conflicts.flatMap((conflict) => conflict.slice(-1))];
  return (
    <section class="stack preferences" aria-label="Your preferences">
      <div class="section-head">
        <h3>Your preferences</h3>
        {editable.value.settings && (
          <Popover label="Add a preference" icon="plus">
            <StatementForm scored={scored} study={study} />
          </Popover>
        )}
      </div>
      {statements.length > 0 ? (
        <ul class="statements">
          {statements.map((statement) => {
            const text = statementText(study, statement);
            return (
              <li
                key={JSON.stringify(statement)}
                class="statement"
                data-conflict={conflicts.flat().includes(statement) || undefined}
              >
                {met.includes(statement) ? text : <s>{text}</s>}
                {editable.value.settings && (
                  <Button icon="close" label={`Remove “${text}”`} onClick={() => remove(statement)} />
                )}
              </li>
            );
          })}
        </ul>
      ) : (
        <p class="muted small">
          None yet, so all criteria count alike.
          {editable.value.settings && " Drag a row above one that you like less, and the ranking follows."}
        </p>
      )}
      {conflicts.map((conflict) => (
        <Notice key={JSON.stringify(conflict)} tone="warning">
          {conflictText(study, conflict)}
        </Notice>
      ))}
    </section>
  );
}

function StatementForm({ scored, study }: Omit<PreferencesProps, "learned">) {
  const [of, setOf] = useState<Statement["of"]>("rows");
  const rows = scored.alternatives
    .slice(0, MAX_OPTIONS)
    .map(({ row, id }) => [study.sheetRows[row], rowName(id)] as const);
  const names = Object.keys(scored.criteria.directions).map((name) => [name, name] as const);
  const { edit } = useWorkbench();
  const state = (statement: Statement) => edit((doc) => withStatement(doc, statement));
  return (
    <div class="stack statement-form">
      <Segmented
        label="Compare"
        options={[
          ["rows", "Two rows"],
          ["criteria", "Two criteria"],
        ]}
        value={of}
        onChange={setOf}
      />
      {of === "rows" ? (
        <PairFields
          key={of}
          labels={["This row", "is better than"]}
          options={rows}
          onAdd={(pair) => state({ of, pair })}
        />
      ) : (
        <PairFields
          key={of}
          labels={["This criterion", "matters more than"]}
          options={names}
          onAdd={(pair) => state({ of, pair })}
        />
      )}
    </div>
  );
}

function PairFields<T extends string | number>(props: {
  labels: [string, string];
  options: (readonly [T, string])[];
  onAdd: (pair: [T, T]) => void;
}) {
  const { labels, options, onAdd } = props;
  const [first, setFirst] = useState((options[1] ?? options[0])[0]);
  const [second, setSecond] = useState(options[0][0]);
  return (
    <>
      <Select label={labels[0]} options={options} value={first} onChange={setFirst} />
      <Select label={labels[1]} options={options} value={second} onChange={setSecond} />
      <Button kind="primary" disabled={first === second} onClick={() => onAdd([first, second])}>
        Add
      </Button>
    </>
  );
}

/** The capacity that the preferences gave. */
export function Lesson({ learned: { fit } }: Pick<PreferencesProps, "learned">) {
  return (
    <section class="stack" aria-label="What they imply">
      <div class="section-head">
        <h3>What they imply</h3>
        <ExportMenu name="capacity" report={() => capacityReport(fit)} />
      </div>
      <p class="small">
        {fit.weightedMeanFits ? (
          "A weighted mean could also give these preferences. This is the most even capacity that does."
        ) : (
          <>
            <b>No weighted mean could give these preferences,</b> whatever its weights. They need criteria
            that interact.
          </>
        )}
      </p>
      <LearnedView learned={fit} />
    </section>
  );
}
