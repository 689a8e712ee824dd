/** A teacher's view: variants to print, one a page, then their key, and the ways to set the same exercise online. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { plural } from "./engine";
import { keyText } from "./facts";
import type { Host, OwnTable } from "./host";
import { type KindName, kinds } from "./kinds";
import { Data, Failure, Solution, Task } from "./parts";
import { seedsOf } from "./seeds";
import { makeVariant, type Variant } from "./variant";

/** Typing must pause for this long before the variants are made again. */
const PAUSE_MS = 250;

interface Made {
  variants: Variant[];
  snippets: Record<string, string>;
}

/** A table as the teacher gave it. An empty text gives none. */
type Given = { data: string | Uint8Array; fileName?: string };

async function make(
  host: Host,
  exercise: KindName,
  seeds: string,
  given: Given,
  signal: AbortSignal,
): Promise<Made> {
  const isBlank = typeof given.data === "string" && !given.data.trim();
  const own: OwnTable | undefined = isBlank ? host.own : await host.read(given.data, given.fileName);
  const variants: Variant[] = [];
  for (const seed of seedsOf(seeds, host.seed)) {
    signal.throwIfAborted();
    variants.push(await makeVariant(exercise, seed, own?.source));
  }
  const choices = own ? await own.choices() : {};
  return { variants, snippets: choices ? host.snippets({ exercise, ...choices }) : {} };
}

interface PagesProps {
  variants: Variant[];
  worked: boolean;
  /** Whether the students' pages give their seeds, which open the solutions, or only their numbers. */
  seeded: boolean;
}

function Pages({ variants, worked, seeded }: PagesProps) {
  const { title } = kinds[variants[0].exercise];
  return (
    <>
      {variants.map((variant, at) => (
        <div key={variant.seed} class="exercise handout-page">
          <div class="exercise-head">
            <h2>{title}</h2>
            <span class="exercise-seed">{seeded ? `Seed ${variant.seed}` : `Variant ${at + 1}`}</span>
          </div>
          <p class="handout-name">Name</p>
          <Task variant={variant} />
          <Data variant={variant} />
          <ol class="handout-steps">
            {variant.steps.map(({ label }) => (
              <li key={label}>{label}</li>
            ))}
          </ol>
        </div>
      ))}
      <div class="exercise handout-page handout-key">
        <h2>Key: {title}</h2>
        {variants.map(({ seed, steps }, at) => (
          <div key={seed}>
            <h3>
              Variant {at + 1}, seed {seed}
            </h3>
            {worked ? (
              <Solution steps={steps} />
            ) : (
              <ol>
                {steps.map(({ label, key }) => (
                  <li key={label}>
                    {label}: <b>{keyText(key)}</b>
                  </li>
                ))}
              </ol>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

export function Handout({ host, first }: { host: Host; first: KindName }) {
  const [exercise, setExercise] = useState(first);
  const [seeds, setSeeds] = useState(host.variants ?? "");
  const [given, setGiven] = useState<Given>({ data: "" });
  const [worked, setWorked] = useState(false);
  const [seeded, setSeeded] = useState(true);
  const [{ made, error }, setOutcome] = useState<{ made?: Made; error?: unknown }>({});
  const Frame = host.fullPage ? "main" : "div";
  const Title = host.fullPage ? "h1" : "h2";

  useEffect(() => {
    const abort = new AbortController();
    setOutcome({});
    const timer = setTimeout(async () => {
      const outcome = await make(host, exercise, seeds, given, abort.signal).then(
        (made) => ({ made }),
        (error) => ({ error }),
      );
      if (!abort.signal.aborted) setOutcome(outcome);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [exercise, seeds, given]);

  async function takeFile(file?: File): Promise<void> {
    if (file) setGiven({ data: new Uint8Array(await file.arrayBuffer()), fileName: file.name });
  }

  return (
    <Frame class="handout" aria-busy={!made && !error}>
      <div class="exercise handout-form">
        <Title>Set an exercise</Title>
        <label>
          Exercise
          <select
            value={exercise}
            onChange={({ currentTarget }) => setExercise(currentTarget.value as KindName)}
          >
            {Object.entries(kinds).map(([name, { title }]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <label>
          Variants: how many, or their seeds, such as student numbers
          <textarea rows={1} value={seeds} onInput={({ currentTarget }) => setSeeds(currentTarget.value)} />
        </label>
        <details>
          <summary>Use a table of your own</summary>
          <label>
            Paste it, with the decision last
            <textarea
              rows={6}
              value={typeof given.data === "string" ? given.data : ""}
              onInput={({ currentTarget }) => setGiven({ data: currentTarget.value })}
            />
          </label>
          <label>
            Or open a table or a saved study
            <input type="file" onChange={({ currentTarget }) => void takeFile(currentTarget.files?.[0])} />
          </label>
        </details>
        <details>
          <summary>Set it online</summary>
          <p class="muted">Each student types a seed, and gets the variant that is printed for it.</p>
          {Object.entries(made?.snippets ?? {}).map(([name, text]) => (
            <label key={name}>
              {name}
              <textarea
                readOnly
                rows={2}
                value={text}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
          ))}
        </details>
        {error !== undefined && <Failure error={error} />}
        <div class="row">
          <Button kind="primary" disabled={!made} onClick={() => print()}>
            Print
          </Button>
          <label class="row">
            <input type="checkbox" checked={seeded} onChange={() => setSeeded(!seeded)} />
            Seeds on the students' pages
          </label>
          <label class="row">
            <input type="checkbox" checked={worked} onChange={() => setWorked(!worked)} />
            Worked solutions in the key
          </label>
          <span class="muted" role="status">
            {made
              ? `${plural(made.variants.length, "variant")}, one a page, and then the key.`
              : !error && "Making the variants…"}
          </span>
        </div>
      </div>
      {made && <Pages variants={made.variants} worked={worked} seeded={seeded} />}
    </Frame>
  );
}
