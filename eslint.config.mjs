import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";

const LATER_UNITS = "(cq[a-z]+|[dsl]v[a-z]+|v[bi]|r?lh)";

// The oldest browser that plays is Safari 15.0, of 2021. tsconfig.json holds the language to that year.
export default [
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "script" },
    plugins: { compat },
    settings: { browsers: ["ios_saf 15.0"], lintAllEsApis: true },
    rules: {
      ...js.configs.recommended.rules,
      "compat/compat": "error",
      // The scripts share one scope. tsc reads them together, and finds a name that none defines.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // A name must never become markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value=/:has\\(/]", message: "Safari 15.0 has no :has()." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15.0 has no lookbehind." },
      ],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // In place of :has(), use HOLDS in dom.js.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          // Safari 15.0 has the first five, though not every browser of 2021 did. The last is only polish.
          allowProperties: ["translate", "rotate", "scale", "outline", "user-select", "overscroll-behavior"],
          allowPropertyValues: { "word-break": ["break-word"] },
          allowSelectors: ["focus-visible"],
        },
      ],
      // That rule misses the units inside functions and custom properties.
      "no-restricted-syntax": [
        "error",
        {
          selector: `Dimension[unit=/^${LATER_UNITS}$/], Raw[value=/\\d${LATER_UNITS}\\b/]`,
          message: "Safari 15.0 lacks this unit. var(--stage) is the stage's width.",
        },
      ],
    },
  },
];
