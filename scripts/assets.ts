import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

const read = (path: string): string => readFileSync(path, "utf8");
const sha256 = (text: string, encoding: "hex" | "base64"): string => createHash("sha256").update(text).digest(encoding);

function asset(name: string, type: string, text: string): { path: string; type: string; text: string } {
  return { path: `/static/${name.replace(".", `.${sha256(text, "hex").slice(0, 10)}.`)}`, type, text };
}

/** Each page carries only the sheets that it needs, and the Content-Security-Policy names them by hash. */
function style(...sheets: string[]): { css: string; hash: string } {
  const source = sheets.map((sheet) => read(`static/${sheet}.css`)).join("");
  const css = transformSync(source, { loader: "css", minify: true, target: "chrome61" }).code.trim();
  return { css, hash: `sha256-${sha256(css, "base64")}` };
}

export function buildAssets(): Record<string, unknown> {
  const script = transformSync(read("static/parlor.js"), { minify: true, format: "iife", target: "es2015" }).code;
  const type = "text/javascript; charset=utf-8";
  return {
    ASSETS: {
      htmx: asset("htmx.js", type, read("node_modules/htmx.org/dist/htmx.min.js")),
      script: asset("parlor.js", type, script),
      icon: asset("icon.svg", "image/svg+xml", read("static/icon.svg")),
    },
    STYLES: {
      page: style("base", "page"),
      hangman: style("base", "game", "hangman"),
      words: style("base", "game", "words"),
      worksheet: style("base", "worksheet"),
    },
  };
}
