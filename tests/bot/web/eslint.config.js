import { readFileSync } from "node:fs";
import compat from "eslint-plugin-compat";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

export default [
  {
    ...compat.configs["flat/recommended"],
    settings: { browsers: browserslist, lintAllEsApis: true },
    languageOptions: { ...compat.configs["flat/recommended"].languageOptions, ecmaVersion: 2022 },
  },
];
