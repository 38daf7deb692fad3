// Fails when an import points the wrong way: see docs/architecture.md.
import { cruise } from "dependency-cruiser";

// From the bottom up. Folders joined by "|" stand side by side, and neither may import the other.
const LAYERS = "engine rules rulesets reading receipts house reports lab host store|web|mail cli";
const HOST =
  "records games message-text sign-in archive orders desk timetable outbox months inbox deadlines moving demo";

const rule = (name, from, to) => ({ name, severity: "error", from, to });

function lookingDown(root, order) {
  const layers = order.split(" ");
  const placed = layers.flatMap((layer, height) =>
    layer.split("|").map((folder) => {
      const allowed = [folder, ...layers.slice(0, height)].join("|");
      return rule(`${folder}-looks-only-down`, { path: `^${root}/${folder}/` }, { path: `^${root}/(?!(${allowed})/)` });
    }),
  );
  return [...placed, rule("has-no-place-in-the-order", { path: `^${root}/(?!(${layers.join("|")})/)` }, {})];
}

const forbidden = [
  ...lookingDown("src", LAYERS),
  ...lookingDown("src/host", HOST),
  rule("no-cycles", {}, { circular: true }),
  rule(
    "subjects-meet-through-index",
    { path: "^src/rules/([^/]+/[^/]+)/" },
    { path: "^src/rules/", pathNot: ["^src/rules/$1/", "^src/rules/[^/]+/[^/]+/index\\.ts$"] },
  ),
  rule(
    "rules-are-pure",
    {
      path: "^src/(engine|rules|rulesets|reading|receipts|house)/",
      pathNot: "^src/(house/bundled-chapters|house/bundled-sets|reading/words/common-words|reading/talk/bearing)",
    },
    { dependencyTypes: ["core"], pathNot: "(crypto|buffer)$" },
  ),
];

const { output } = await cruise(["src"], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: "node_modules" },
});
const { violations, totalDependenciesCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} -> ${to}`);

// Under a TypeScript that it does not support, dependency-cruiser reads nothing and finds no fault.
if (totalDependenciesCruised === 0) throw new Error("No imports were read.");
console.log(`${totalDependenciesCruised} imports checked, ${violations.length} pointing the wrong way.`);
process.exitCode = violations.length === 0 ? 0 : 1;
