import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const LAYERS = ["generated/", "model/", "views/", "routes/", "app.ts", "environment.ts", "node/"];
const layerOf = (path) => LAYERS.findIndex((layer) => path.startsWith(layer)) + 1 || LAYERS.length + 1;

const imports = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith("generated/"))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, "utf8").matchAll(/from "([^"]+)";/g)].map(([, name]) => ({
      file,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : `package ${name}`,
    })),
  );

test.each([
  ["run one way", ({ file, target }) => !target.startsWith("package") && layerOf(target) > layerOf(file)],
  [
    "keep the two games apart",
    ({ file, target }) => /^model\/(hangman\/.*>model\/words|words\/.*>model\/hangman)/.test(`${file}>${target}`),
  ],
  [
    "keep Node in the command",
    ({ file, target }) => /^(package (node:|@hono\/node)|node\/)/.test(target) && !/^(node\/|cli)/.test(file),
  ],
  [
    "keep HTTP and HTML out of the model",
    ({ file, target }) => file.startsWith("model/") && /^package hono(?!\/utils\/encode)/.test(target),
  ],
])("imports %s", (_, breaksRule) => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(breaksRule)).toEqual([]);
});
