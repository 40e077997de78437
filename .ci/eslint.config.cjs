const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/*"], languageOptions: { globals: globals.browser } },
  {
    // The page's scripts are joined into one. `tsc` reads them together, and so checks their names.
    files: ["src/bin/life/explain/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    // LeetCode, or the judge, calls the function that a solution leaves unused.
    files: ["solutions/javascript/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { varsIgnorePattern: "^gameOfLife" }],
      "prefer-const": "error",
    },
  },
  { ignores: ["src/bin/life/learner/languages/*/starter/"] },
];
