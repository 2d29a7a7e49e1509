import js from "@eslint/js";
import vue from "eslint-plugin-vue";
import typescript from "typescript-eslint";

export default [
  { ignores: ["src/api/schema.d.ts"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  ...vue.configs["flat/recommended"],
  vue.configs["no-layout-rules"],
  {
    files: ["**/*.vue"],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // Skill text stays text.
      "vue/no-v-html": "error",
      // The type checker covers both.
      "no-undef": "off",
      "vue/require-default-prop": "off",
    },
  },
];
