// For all the project's TypeScript, and the JavaScript that tests it. `scripts/lint-bindings` runs it from the top.

import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ["**/*.ts"], rules: { "@typescript-eslint/explicit-function-return-type": "error" } },
  { files: ["**/*.js"], rules: { "no-undef": "off" } }, // tests use the globals of Node and of the page
];
