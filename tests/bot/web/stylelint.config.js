import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

// The page only loses some polish where these are ignored.
const features = ["properties.-webkit-tap-highlight-color", "properties.overscroll-behavior"];
const allow = { features, prefix: true, partialImplementation: true };

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow }],
    // The plugin does not judge units, or these forms of a value, which Safari 15 lacks.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh", "cap"],
    "function-disallowed-list": ["color-mix", "light-dark", "round"],
    "declaration-property-value-disallowed-list": {
      content: [/["')] *\//],
      "text-decoration": [/ /],
    },
  },
};
