import { useMemo } from "preact/hooks";
import {
  type ColumnDetail,
  type ColumnOptions,
  type ColumnType,
  type Direction,
  optionsOf,
  type Role,
} from "roughcut";
import { useWorkbench } from "../state";
import { Button, NumberField, Select, Switch } from "../ui";
import type { TermName } from "../ui/glossary";
import { CutsEditor } from "./CutsEditor";
import { heldValues } from "./cells";
import { ValueOrder } from "./ValueOrder";

const sharedRoles: [Role, string][] = [
  ["condition", "Condition"],
  ["ignore", "Ignored"],
];
const roles = sharedRoles.toSpliced(
  1,
  0,
  ["decision", "Decision"],
  ["id", "Id of the row"],
  ["count", "Count of the row"],
);
const types: [ColumnType, string][] = [
  ["nominal", "Nominal"],
  ["ordinal", "Ordinal"],
  ["numeric", "Numeric"],
];

interface Props {
  /** The column whose header was opened, as the study knows it if it is open. */
  name: string;
  detail?: ColumnDetail;
  /** All the columns that a change goes to. */
  names: string[];
}

/** The settings of the columns, as the document has them or else as the study took them, and the way to change them. */
function useSettings({ name, detail, names }: Props) {
  const { guessed, study, editColumns, editable } = useWorkbench();
  const details = new Map([
    ...(study.value?.details ?? []).map((each) => [each.name, each] as const),
    [name, detail],
  ]);
  const all = names.map((each) => ({ ...details.get(each), ...optionsOf(guessed.value, each) }));
  return {
    all,
    own: all[names.indexOf(name)],
    /** The value that all the columns have, if they agree. */
    shared<T>(read: (column: (typeof all)[0]) => T): T | undefined {
      const values = new Set(all.map((column) => JSON.stringify(read(column))));
      return values.size === 1 ? read(all[0]) : undefined;
    },
    set: (change: ColumnOptions) => editColumns(Object.fromEntries(names.map((each) => [each, change]))),
    locked: !editable.value.table,
    lockedSettings: !editable.value.table && !editable.value.settings,
  };
}

/** A list that reads "Mixed" while the columns differ. */
function Choice<T extends string>(props: {
  label: string;
  term?: TermName;
  options: [T, string][];
  value: T | undefined;
  disabled: boolean;
  onChange(value: T): void;
}) {
  const { value, options, onChange } = props;
  return (
    <Select<T | "mixed">
      {...props}
      options={value === undefined ? [["mixed", "Mixed"], ...options] : options}
      value={value ?? "mixed"}
      onChange={(next) => next !== "mixed" && onChange(next)}
    />
  );
}

export function ColumnSettings(props: Props) {
  const { shared, set, locked } = useSettings(props);
  const role = shared((column) => column.role ?? "condition");
  return (
    <>
      <Choice
        label="Role"
        term="role"
        options={props.names.length === 1 ? roles : sharedRoles}
        value={role}
        disabled={locked}
        onChange={(next) => set({ role: next })}
      />
      {role === "condition" && <ConditionSettings {...props} />}
      {role === "decision" && <DecisionSettings {...props} />}
    </>
  );
}

function ConditionSettings(props: Props) {
  const { name, detail } = props;
  const { own, shared, set, locked, lockedSettings } = useSettings(props);
  const { doc, study } = useWorkbench();
  const type = shared((column) => column.type ?? "nominal");
  const ordered = shared((column) => (column.type ?? "nominal") !== "nominal");
  // Better and worse mean something only beside an ordered decision, or when the rows themselves are ranked.
  const directed = doc.value.decision === null || !!study.value?.grades.length || own.direction !== undefined;
  const words = shared((column) => !column.range);
  const [more, less] = words ? ["later", "earlier"] : ["more", "less"];
  return (
    <>
      <Choice
        label="Type"
        term="type"
        options={types}
        value={type}
        disabled={locked}
        onChange={(next) =>
          set({
            type: next,
            ...(next !== "ordinal" && { order: undefined }),
            ...(next === "nominal" && { direction: undefined }),
          })
        }
      />
      {directed && ordered && (
        <Choice<Direction | "none">
          label="Direction"
          options={[
            ["none", "Not set"],
            ["gain", `Gain: ${more} is better`],
            ["cost", `Cost: ${less} is better`],
          ]}
          value={shared((column) => column.direction ?? "none")}
          disabled={lockedSettings}
          onChange={(next) => set({ direction: next === "none" ? undefined : next })}
        />
      )}
      <NumberField
        label="Weight"
        term="weight"
        {...{ min: 0, value: shared((column) => column.weight ?? 1) ?? Number.NaN, disabled: lockedSettings }}
        onChange={(weight) => set({ weight })}
      />
      {type === "ordinal" && doc.value.decision !== null && (
        <Switch
          label="Thresholds"
          term="thresholds"
          value={shared((column) => column.thresholds) ?? false}
          disabled={lockedSettings}
          onChange={(thresholds) => set({ thresholds })}
        />
      )}
      {type === "ordinal" && words && <Order {...props} />}
      {words === false &&
        detail?.role === "condition" &&
        doc.value.decision !== null &&
        shared((column) => column.thresholds) && (
          <CutsEditor
            name={name}
            cuts={own.cuts ?? detail.cuts}
            disabled={lockedSettings}
            onChange={(cuts) => set({ cuts })}
          />
        )}
    </>
  );
}

function DecisionSettings(props: Props) {
  const { own, set, locked } = useSettings(props);
  return (
    <>
      {own.bins !== undefined && (
        <NumberField
          label="Classes"
          {...{ min: 2, max: 1000, step: 1, value: own.bins, disabled: locked }}
          onChange={(bins) => set({ bins })}
        />
      )}
      <Choice<Direction | "none">
        label="Order"
        options={[
          ["none", "None"],
          ["gain", "From worst to best"],
          ["cost", "From best to worst"],
        ]}
        value={own.type === "ordinal" ? (own.direction ?? "gain") : "none"}
        disabled={locked}
        onChange={(next) =>
          set(
            next === "none"
              ? { type: "nominal", direction: undefined, order: undefined }
              : { type: "ordinal", direction: next },
          )
        }
      />
      {own.type === "ordinal" && own.bins === undefined && <Order {...props} />}
    </>
  );
}

function Order(props: Props) {
  const { name, names, detail } = props;
  const { shared, set, locked } = useSettings(props);
  const { sheet } = useWorkbench().doc.value;
  const held = useMemo(() => heldValues(sheet, names), [sheet, names.join("\n")]);
  if (detail?.type !== "ordinal") return null;
  const { values } = detail;
  return (
    <>
      <ValueOrder
        values={values}
        isUnused={(value) => !held(value)}
        disabled={locked}
        onChange={(order) => set({ order })}
      />
      {!shared((column) => column.values) && (
        <Button disabled={locked} onClick={() => set({ order: values })}>
          Give all the order of {name}
        </Button>
      )}
    </>
  );
}
