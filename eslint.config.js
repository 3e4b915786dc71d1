import js from "@eslint/js";
import globals from "globals";

/** The folders of web/js. Each uses only those in the rows above its own. */
const LAYERS = [
  ["platform"],
  ["board"],
  ["deck"],
  ["words"],
  ["play", "drill", "class", "read"],
  ["study", "practice"],
  ["learn"],
  ["pages"],
];

const UNGUARDED_IMPORT = {
  selector:
    "ImportExpression:not(MemberExpression[property.name='catch'] > *, TryStatement[handler.param.name='cause'] *)",
  message: "Add .catch(notLoaded), or users will see the browser's own error.",
};

/** Any way out of a folder is refused unless it leads to a row above, so a new folder needs a row. */
function importsFrom(allowed) {
  const leaves = `^(\\./)?\\.\\./(?!(${allowed.join("|")})/)`;
  const message = `This folder may use: ${allowed.join(", ") || "only itself"}.`;
  const selector = `ImportExpression[source.value=/${leaves.replaceAll("/", "\\u002f")}/]`;
  return {
    "no-restricted-imports": ["error", { patterns: [{ regex: leaves, message }] }],
    "no-restricted-syntax": ["error", { selector, message }, UNGUARDED_IMPORT],
  };
}

export default [
  { ignores: [".venv/", ".cache/", "corpora/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["tests/js/**"], languageOptions: { globals: globals.node } },
  { files: ["web/js/**"], rules: importsFrom([]) },
  ...LAYERS.map((row, at) => ({
    files: row.map((folder) => `web/js/${folder}/**`),
    rules: importsFrom(LAYERS.slice(0, at).flat()),
  })),
  { files: ["web/js/workers/offline.js"], languageOptions: { sourceType: "script" } },
];
