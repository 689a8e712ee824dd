/** Plays one scene that needs a process of its own, named on the command line, and prints what came of it. */

import { open } from "roughcut";
import { generate } from "./generated.mjs";

const workers = [];
process.on("worker", (worker) => workers.push(worker));
const codeOf = (call) => call.then(() => "finished").catch(({ code }) => code);

const scenes = {
  async "dead worker"() {
    const study = await open({ table: generate({ rows: 3000, nominal: 30, noise: 0.3 }), workers: 1 });
    const before = await study.dependency(["a1", "a2"]);
    const onProgress = () => workers.at(-1).terminate();
    const code = await codeOf(
      study.evaluate({ method: "strength", onProgress: (share) => share > 0 && onProgress() }),
    );
    const intact = (await study.dependency(["a1", "a2"])) === before;
    study.close();
    return { code, intact };
  },

  async "out of memory"() {
    const small = await open({ table: "a,d\nx,1\nx,1\ny,2" });
    const code = await codeOf(open({ table: generate({ rows: 250_000, nominal: 30 }) }));
    const intact = (await small.dependency(["a"])) === 1;
    small.close();
    return { code, intact };
  },

  async cycles() {
    const table = generate({ rows: 150, nominal: 6, depth: 2 });
    const megabytes = [];
    for (let cycle = 1; cycle <= 1200; cycle++) {
      const study = await open({ table, workers: 1 });
      await study.rank({ a1: "v0" });
      await study.levelSearch();
      await codeOf(study.rules({ method: "none" }));
      study.close();
      if (cycle === 200 || cycle === 1200) megabytes.push(process.memoryUsage().rss / 2 ** 20);
    }
    return { megabytes, workers: workers.length };
  },
};

console.log(JSON.stringify(await scenes[process.argv[2]]()));
